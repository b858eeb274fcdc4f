import type { Notice, TableClient } from '@facedown/client';
import { useEffect, useState } from 'preact/hooks';
import { Emote } from '../../features/chat/Emote.tsx';
import { spoken } from '../../shared/words/locale.ts';

/** As long as the animation in the style sheet. */
const FLOAT_MS = 4000;
/** Each rises in a lane of its own, and neighbours in time are far apart. */
const LANES = [2, 5, 0, 3, 6, 1, 4];

interface Floating {
  readonly count: number;
  readonly notice: Extract<Notice, { kind: 'reacted' }>;
}

export function Reactions({ remote }: { readonly remote: Pick<TableClient, 'onNotice'> }) {
  const [floating, setFloating] = useState<readonly Floating[]>([]);
  useEffect(() => {
    let count = 0;
    return remote.onNotice((notice) => {
      if (notice.kind !== 'reacted') return;
      const added = { count: count++, notice };
      setFloating((all) => [...all, added].slice(-LANES.length));
      setTimeout(() => setFloating((all) => all.filter((each) => each !== added)), FLOAT_MS);
    });
  }, [remote]);
  return (
    <div class="television-reactions" role="log">
      {floating.map(({ count, notice }) => (
        <p key={count} data-testid="reaction" style={{ '--lane': LANES[count % LANES.length] }}>
          <Emote reaction={notice.reaction} size={140} />
          <bdi>{notice.by.name}</bdi>
          <span class="spoken-only">{spoken('chat').reactions[notice.reaction]}</span>
        </p>
      ))}
    </div>
  );
}
