import { describeServer } from '@facedown/client/routes';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { shareText } from '../../shared/browser/share.ts';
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

async function remind(room: Room): Promise<void> {
  const words = spoken('reminder');
  const { code, table } = room.now;
  const names = room.awaited.map(({ member }) => isolate(member.name));
  const { title } = table.settings;
  const link = addressOf({ page: 'table', code }, await publicSite());
  const text = `${words.text({ names, count: names.length, titled: !!title, title: isolate(title) })}\n${link}`;
  const how = await shareText(text);
  if (how !== 'offered') room.toast('news', how === 'copied' ? words.copied : text);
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
