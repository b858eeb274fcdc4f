import type { MatchRecord } from '@facedown/engine';
import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../app/attempt.ts';
import { ErrorPage, MessagePage, Waiting } from '../app/MessagePage.tsx';
import { usePart } from '../app/upgrade.ts';
import { APP_WORDS } from '../app/words.ts';
import type { Occupant } from '../board/feed.ts';
import { audit, type Audit } from '../fairness/audit.ts';
import { Findings } from '../fairness/Findings.tsx';
import { coverOf, loadFront } from '../games/index.ts';
import { spoken } from '../words/locale.ts';
import { Download } from './About.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';

/** A record does not say who was a bot, but it says who made each move. */
function sittersIn({ names, steps }: MatchRecord): Occupant[] {
  return names.map((name, seat) => {
    const movers = steps.flatMap((step) => (step.by !== 'host' && step.seat === seat ? [step.by] : []));
    const bot = movers.length > 0 && movers.every((by) => by === 'bot');
    return { name, look: seat, bot, away: false, covered: false };
  });
}

export function ReplayPage({ id }: { readonly id: string }) {
  const [found, setFound] = useState<Audit>();
  const { refusal, run } = useAttempt();
  const load = (): void => void run(async () => setFound(await audit(id)));
  useEffect(load, [id]);
  const game = found?.played?.game.id ?? '';
  const front = usePart(game, () => loadFront(game));

  if (refusal) {
    const { code, detail } = refusal;
    return <ErrorPage code={code} detail={detail} onRetry={code === 'no-such-replay' ? undefined : load} />;
  }
  if (!found) return <Waiting />;
  const { played, verdict } = found;
  if (!played) {
    return (
      <MessagePage name="bad-record" title={spoken(APP_WORDS).halts['bad-record']}>
        <Findings verdict={verdict} />
        <Download id={id} look="wide" />
      </MessagePage>
    );
  }
  if (!coverOf(game)) return <ErrorPage code="unknown-game" />;
  if (!front) return <Waiting />;
  return (
    <ReplayPlayer
      id={id}
      showing={{ ...played, front, sitters: sittersIn(played.record) }}
      verdict={verdict}
    />
  );
}
