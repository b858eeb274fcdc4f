import { allSeats, at, LEVELS, recordedOptions, type Level, type Seat } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../../shared/ui/controls.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { beginPractice } from '../practice/begin.ts';
import type { ReplayedMatch } from './describeMove.ts';

/** Where a practice match takes over from a record. */
export interface Fork {
  readonly step: number;
  readonly seat: Seat;
}

interface Props extends Fork {
  readonly id: string;
  readonly match: ReplayedMatch;
  readonly onClose: () => void;
}

/** Chooses a seat and a level, and carries the match on against bots. */
export function PlayFromHere({ id, match, onClose, ...fork }: Props) {
  const words = spoken('replay');
  const { game, record, positions } = match;
  const [seat, setSeat] = useState(fork.seat);
  const [level, setLevel] = useState<Level>('normal');
  const isOver = at(positions, fork.step).result !== undefined;

  function begin(): void {
    const spec: PracticeSpec = {
      game: game.id,
      rulesVersion: record.rulesVersion,
      options: recordedOptions(game, record),
      players: record.names.map((name, each) => ({ name, bot: each === seat ? '' : level })),
      shuffle: record.shuffle,
      steps: record.steps.slice(0, isOver ? 0 : fork.step),
      tag: { kind: 'replay', id },
    };
    void beginPractice('replay', spec);
  }

  return (
    <Sheet name="play-from-here" title={words.playFromHere} onClose={onClose}>
      <p class="muted">{isOver ? words.forkAtEnd : words.forkHelp}</p>
      <Choice
        id="fork-seat"
        label={words.playAs}
        value={seat}
        values={allSeats(record.names.length)}
        word={(each) => isolate(at(record.names, each))}
        onChange={setSeat}
      />
      <Choice
        id="fork-level"
        label={words.botLevel}
        value={level}
        values={LEVELS}
        word={(each) => spoken('members').levels[each]}
        onChange={setLevel}
      />
      <Button id="fork-begin" icon="play" look="primary" onClick={begin}>
        {isOver ? words.playFromDeal : words.playFromHere}
      </Button>
    </Sheet>
  );
}
