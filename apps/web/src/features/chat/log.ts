import { TABLE_LIMITS, type Notice, type TableClient } from '@facedown/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../room/room.ts';
import { firstId } from './unread.ts';

/** The stored lines, with room for the reactions among them. */
const MOST_LINES = TABLE_LIMITS.chatLines + TABLE_LIMITS.backlog;

interface Log {
  readonly notices: readonly Notice[];
  /** Until it is `whole`, there are only the latest few. */
  readonly state: 'latest' | 'whole' | 'failed';
}

function latestOf({ notices }: TableClient): Log {
  return { notices, state: firstId(notices) > 1 ? 'latest' : 'whole' };
}

/** The latest are taken from the client, which also has their reactions, and whatever came during the wait. */
async function wholeChat(remote: TableClient): Promise<Log> {
  const stored = await remote.chatHistory();
  const latest = remote.notices;
  const first = latest.some(({ kind }) => kind === 'clearedChat') ? 0 : firstId(latest);
  return { notices: [...stored.filter(({ id = 0 }) => id < first), ...latest], state: 'whole' };
}

/** The chat, kept up to date. Its earlier lines are fetched once they are wanted, and again after a reconnection. */
export function useLog(room: Room, { wantsEarlier }: { readonly wantsEarlier: boolean }): Log {
  const { remote } = room;
  const { connected } = room.now;
  const [log, setLog] = useState(() => latestOf(remote));
  useLayoutEffect(
    () =>
      remote.onNotice((notice) =>
        setLog(({ notices, state }) =>
          notice.kind === 'clearedChat'
            ? { notices: [notice], state: 'whole' }
            : { notices: [...notices, notice].slice(-MOST_LINES), state },
        ),
      ),
    [remote],
  );
  useLayoutEffect(() => {
    if (!connected) return;
    const latest = latestOf(remote);
    if (!wantsEarlier || latest.state === 'whole') return setLog(latest);
    let isWanted = true;
    wholeChat(remote).then(
      (whole) => isWanted && setLog(whole),
      () => isWanted && setLog({ notices: remote.notices, state: 'failed' }),
    );
    return () => void (isWanted = false);
  }, [connected, wantsEarlier]);
  return log;
}
