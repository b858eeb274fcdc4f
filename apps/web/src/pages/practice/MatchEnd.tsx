import { MatchResult } from '../../features/results/MatchResult.tsx';
import { HOME, linkTo } from '../../shared/browser/navigation.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { chooseAnother } from './Chooser.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import type { InPractice } from './props.ts';

/** Under the winner: the rematch, other opponents, and the replay. */
export function MatchEnd({ room, table }: InPractice) {
  const words = spoken('practice');
  void room.now;
  return (
    <>
      <MatchResult table={table} />
      <PlayAgain room={room} table={table} />
      <div class="looking-back">
        <Button id="choose-opponents" icon="bot" look="quiet" onClick={() => chooseAnother(table)}>
          {words.opponents}
        </Button>
        <a
          class="button quiet"
          data-testid="review"
          {...linkTo({ page: 'replay', id: table.id, review: table.seat })}
        >
          <Icon name="chart" />
          {spoken('play').review}
        </a>
        <a class="button quiet" data-testid="replay" {...linkTo({ page: 'replay', id: table.id })}>
          <Icon name="play" />
          {spoken('play').replay}
        </a>
        <a class="button quiet" data-testid="go-home" {...linkTo(HOME)}>
          <Icon name="home" />
          {spoken('app').home}
        </a>
      </div>
    </>
  );
}
