import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InvitationPage } from '../../features/lobby/InvitationPage.tsx';
import { ErrorPage, MessagePage, Waiting } from '../../shared/ui/MessagePage.tsx';
import { NameForm } from '../../shared/ui/NameForm.tsx';
import { go } from '../../shared/browser/navigation.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { enter, enterAs, type TableRoute, type Entry } from './entry.ts';
import { prefetchTable } from './loading.ts';

const RETRY_MS = 2000;
/** These end by themselves, so the page keeps retrying. */
const TEMPORARY = ['unreachable', 'unavailable'];
const PERMANENT = ['no-such-table', 'table-broken', 'link-renewed'];

function Who({ code }: { readonly code: string }) {
  const part = usePart('who', () =>
    withMessages(['sheets', 'home'], import('../../features/people/WhoIsPlaying.tsx')),
  );
  return part ? <part.WhoIsPlaying code={code} /> : <Waiting />;
}

/** From an invitation or a spectator link to the table. */
export function TablePage({ to }: { readonly to: TableRoute }) {
  const words = spoken('join');
  const [entry, setEntry] = useState<Entry>();
  const [agreed, setAgreed] = useState(false);
  const gone = useRef(false);

  function settle(next: Entry): void {
    if (!gone.current) setEntry(next);
    if (next.state !== 'in') return;
    if (gone.current) void next.remote.close();
    else void next.failure.then((refusal) => refusal && settle({ state: 'refused', refusal }));
  }
  const tryEntering = (): void => void enter(to, { agreed }).then(settle);
  function retryAfter(code: string): (() => void) | undefined {
    if (PERMANENT.includes(code)) return undefined;
    // A browser may never retry an import that has failed.
    if (code === 'page-broken') return () => location.reload();
    return () => {
      setEntry(undefined);
      tryEntering();
    };
  }

  useLayoutEffect(tryEntering, [agreed]);
  useLayoutEffect(() => () => void (gone.current = true), []);
  useEffect(() => {
    if (entry?.state === 'stranger' && !entry.barred) prefetchTable(entry.invitation?.game);
  }, [entry]);

  useEffect(() => {
    if (entry?.state !== 'refused' || !TEMPORARY.includes(entry.refusal.code)) return;
    const timer = setTimeout(tryEntering, RETRY_MS);
    return () => clearTimeout(timer);
  }, [entry]);

  if (entry?.state === 'in') {
    return <entry.part.OpenTable remote={entry.remote} retryAfter={retryAfter} />;
  }
  if (entry?.state === 'refused') {
    const { code, detail } = entry.refusal;
    if (TEMPORARY.includes(code)) return <ErrorPage code={code} detail={detail} />;
    return <ErrorPage code={code} detail={detail} onRetry={retryAfter(code)} />;
  }
  if (!entry || to.page !== 'table') return <Waiting />;
  if (entry.state === 'who') return <Who code={to.code} />;
  const withoutLink = (label: string) => (
    <Button id="without-link" look="primary wide" onClick={() => go({ page: 'table', code: to.code })}>
      {label}
    </Button>
  );
  if (entry.state === 'link-spent') {
    return (
      <MessagePage name="link-spent" title={words.spent}>
        <p>{words.spentHelp}</p>
        {withoutLink(words.toTable)}
      </MessagePage>
    );
  }
  if (entry.state === 'two-seats') {
    return (
      <MessagePage
        name="two-seats"
        title={entry.name ? words.seatedAs({ name: isolate(entry.name) }) : words.seated}
      >
        <p>{words.seatedHelp}</p>
        {withoutLink(words.stay)}
        <Button
          id="second-seat"
          look="wide"
          onClick={() => {
            setEntry(undefined);
            setAgreed(true);
          }}
        >
          {words.takeToo}
        </Button>
      </MessagePage>
    );
  }
  const { barred } = entry;
  const lost = entry.lost && <p data-testid="seat-lost">{refusalLine(entry.lost)}</p>;
  if (barred) {
    return (
      <ErrorPage code={barred.code} detail={barred.detail} onRetry={retryAfter(barred.code)}>
        {lost}
      </ErrorPage>
    );
  }
  return (
    <InvitationPage code={to.code} facts={entry.invitation} lost={lost}>
      <NameForm action={words.join} onName={(name) => enterAs(to.code, name).then(settle)} />
    </InvitationPage>
  );
}
