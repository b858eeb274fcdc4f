import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import './call.css';

/**
 * As the server wrote it: in ASCII, so that a letter of another script cannot pass for a Latin one. A browser's own
 * parser throws on some names that the server's takes.
 */
export function hostOf(link: string): string {
  return link.split('/')[2] ?? '';
}

/** The way into the group's call, if a link is pinned. */
export function JoinCall({ room, look = '' }: InRoom & { readonly look?: string }) {
  const link = room.now.table.settings.callLink;
  if (!link) return null;
  return (
    <a
      class={`button join-call ${look}`}
      data-testid="join-call"
      href={link}
      target="_blank"
      rel="noreferrer"
    >
      <Icon name="call" />
      <span>
        {spoken('chat').joinCall}{' '}
        <bdi dir="ltr" data-testid="call-host">
          {hostOf(link)}
        </bdi>
      </span>
    </a>
  );
}
