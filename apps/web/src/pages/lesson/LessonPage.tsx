import { LessonScreen } from '../../features/lessons/LessonScreen.tsx';
import { beginPractice } from '../../features/practice/begin.ts';
import { listingOf } from '../../games/index.ts';
import { go, HOME } from '../../shared/browser/navigation.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { ErrorPage } from '../../shared/ui/MessagePage.tsx';
import { spoken } from '../../shared/words/locale.ts';

const leave = (): void => go(HOME);

function offer(game: string) {
  const words = spoken('lessons');
  return (
    <>
      <Button id="lesson-home" onClick={leave}>
        {words.otherGames}
      </Button>
      <Button id="lesson-play" look="primary" onClick={() => beginPractice(game, { game })}>
        {words.play}
      </Button>
    </>
  );
}

export function LessonPage({ game }: { readonly game: string }) {
  if (!listingOf(game)) return <ErrorPage code="not-found" />;
  return <LessonScreen game={game} note={spoken('lessons').length} onLeave={leave} offer={offer} />;
}
