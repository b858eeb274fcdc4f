import { beginPractice, resumePractice, wantedIn } from '../../features/practice/begin.ts';
import { noteSlot } from '../../features/practice/unfinished.ts';
import { listingOf } from '../../games/index.ts';
import { go, HOME, linkTo } from '../../shared/browser/navigation.ts';
import { currentPerson } from '../../shared/stored/person.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { ErrorPage, MessagePage } from '../../shared/ui/MessagePage.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { replaceMatch } from './entry.ts';

/** Why there is no match to show, and what the player can do next. */
export function Trouble({ slot, code }: { readonly slot: string; readonly code: string }) {
  const words = spoken('practice');
  const troubles: Readonly<Record<string, { readonly title: string; readonly text: string }>> =
    words.troubles;
  const trouble = troubles[code];
  if (!trouble)
    return <ErrorPage code={code} onRetry={code === 'page-broken' ? () => location.reload() : undefined} />;
  const isUnreadable = code === 'practice-damaged' || code === 'practice-newer';
  const canDeal = !!wantedIn(slot) || !!listingOf(slot);

  function startAfresh(): void {
    noteSlot({ person: currentPerson.value, slot });
    if (!canDeal) return go(HOME);
    void beginPractice(slot, wantedIn(slot) ?? { game: slot });
    replaceMatch(slot);
  }

  return (
    <MessagePage name="error" title={trouble.title}>
      <p role="alert" data-testid="error" data-code={code}>
        {trouble.text}
      </p>
      {code === 'other-tab' && (
        <Button id="retry" look="primary wide" onClick={() => resumePractice(slot)}>
          {words.playHere}
        </Button>
      )}
      {(code === 'no-worker' || code === 'practice-newer') && (
        <Button id="retry" look="primary wide" onClick={() => location.reload()}>
          {spoken('app').retry}
        </Button>
      )}
      {isUnreadable && (
        <Button
          id="start-afresh"
          look={code === 'practice-newer' ? 'wide' : 'primary wide'}
          onClick={startAfresh}
        >
          {canDeal ? words.startNew : words.forget}
        </Button>
      )}
      <a class="button wide" {...linkTo(HOME)}>
        {spoken('app').home}
      </a>
    </MessagePage>
  );
}
