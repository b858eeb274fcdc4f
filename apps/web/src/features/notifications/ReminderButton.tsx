import { describeServer } from '@facedown/client/routes';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { publicAddressOf } from '../lobby/invitation.ts';
import type { InRoom, Room } from '../room/room.ts';

/** A share sheet opens only just after a tap, so the server is asked only when it is close by. */
async function publicSite(): Promise<string> {
  if (publicAddressOf(SITE, undefined).reach === 'anywhere') return SITE;
  return publicAddressOf(SITE, (await describeServer(SITE).catch(() => undefined))?.share).site;
}

/** Plain http has no clipboard, but the old command still copies a selection there. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
    field.className = 'spoken-only';
    (document.querySelector('dialog:modal') ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand('copy');
    field.remove();
    focused?.focus();
    return isCopied;
  }
}

async function remind(room: Room): Promise<void> {
  const words = spoken('reminder');
  const { code, table } = room.now;
  const names = room.awaited.map(({ member }) => isolate(member.name));
  const { title } = table.settings;
  const link = addressOf({ page: 'table', code }, await publicSite());
  const text = `${words.text({ names, count: names.length, titled: !!title, title: isolate(title) })}\n${link}`;
  try {
    await navigator.share({ text });
  } catch (error) {
    // With these, the person has changed their mind, or the share sheet is already open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
    room.toast('news', (await copy(text)) ? words.copied : text);
  }
}

/** Hands a reminder for the awaited people to the device's share sheet, or else copies it. */
export function ReminderButton({ room, look }: InRoom & { readonly look?: string }) {
  if (!room.me || room.now.table.paused || room.awaited.length === 0) return null;
  return (
    <Button id="remind" icon="share" look={look} onClick={() => remind(room)}>
      {spoken('reminder').send}
    </Button>
  );
}
