import type { Detail } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { sentences } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import { Fan } from './Fan.tsx';
import { Heading } from './Heading.tsx';
import { Masthead } from './Masthead.tsx';
import { HOME, linkTo } from '../browser/navigation.ts';
import { Overdue } from './Overdue.tsx';
import { causeOf, refusalLine } from '../words/refusals.ts';

interface MessagePageProps {
  readonly title: string;
  readonly name: string;
  readonly children?: ComponentChildren;
}

/** A screen with one thing to say or ask. */
export function MessagePage({ title, name, children }: MessagePageProps) {
  return (
    <div class="message-page" data-screen={name}>
      <Masthead />
      <main>
        <Fan />
        <div class="stack">
          <Heading title={title} />
          {children}
        </div>
      </main>
    </div>
  );
}

export function Waiting() {
  return (
    <MessagePage name="waiting" title={spoken('app').waiting}>
      <Overdue />
    </MessagePage>
  );
}

interface Props {
  readonly code: string;
  readonly detail?: Detail;
  readonly onRetry?: () => void;
  /** Comes before the refusal. */
  readonly children?: ComponentChildren;
}

/** Why the page can go no further, and what the person can do next. */
export function ErrorPage({ code, detail, onRetry, children }: Props) {
  const words = spoken('app');
  const titles: Readonly<Record<string, string>> = words.errors;
  return (
    <MessagePage
      name="error"
      title={titles[causeOf({ code, detail })] ?? titles[code] ?? words.errors['page-broken']}
    >
      {children}
      <p role="alert" data-testid="error" data-code={code}>
        {sentences(
          refusalLine({ code, detail }),
          ['unreachable', 'unavailable'].includes(code) && !onRetry && words.stillTrying,
        )}
      </p>
      {onRetry && (
        <button type="button" class="button primary wide" data-testid="retry" onClick={onRetry}>
          {code === 'seat-lost' ? words.joinAgain : words.retry}
        </button>
      )}
      <a class="button wide" {...linkTo(HOME)}>
        {words.home}
      </a>
    </MessagePage>
  );
}
