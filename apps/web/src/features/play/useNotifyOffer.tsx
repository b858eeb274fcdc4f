import { useEffect, useRef } from 'preact/hooks';
import { keep, recallTexts } from '../../shared/stored/storage.ts';
import { NotifySheet } from '../lobby/sheets.ts';
import type { Room } from '../room/room.ts';

/** Long enough to see one's own move land. */
const PAUSE_MS = 1500;
const MOST_SEATS = 100;

/** Offers notifications once for each seat: when a turn at a relaxed table is over, and another person is awaited. */
export function useNotifyOffer(room: Room, { isActing }: { readonly isActing: boolean }): void {
  const { code, member, token, connected } = room.now;
  const hasActed = useRef(false);
  hasActed.current ||= isActing;
  const isWaiting = hasActed.current && !isActing && !room.between && room.awaited.length > 0;
  const isDue = room.relaxed && connected && isWaiting;
  useEffect(() => {
    const seat = `${code}.${member}`;
    if (!isDue || recallTexts('notifyOffered').includes(seat)) return;
    let isWanted = true;
    async function offer(): Promise<void> {
      const { mayTurnOn } = await import('./mayTurnOn.ts');
      if (!(await mayTurnOn(token)) || !isWanted || document.hidden || document.querySelector('dialog'))
        return;
      keep('notifyOffered', [seat, ...recallTexts('notifyOffered')].slice(0, MOST_SEATS));
      room.show(<NotifySheet room={room} />);
    }
    // An offer that fails is made after the next turn.
    const timer = setTimeout(() => offer().catch(() => {}), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isDue]);
}
