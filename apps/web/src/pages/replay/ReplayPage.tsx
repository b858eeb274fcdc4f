import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { ErrorPage, MessagePage, Waiting } from '../../shared/ui/MessagePage.tsx';
import { usePart } from '../../shared/browser/upgrade.ts';
import { audit, type Audit } from '../../features/fairness/audit.ts';
import { Findings } from '../../features/fairness/Findings.tsx';
import { occupantsIn } from '../../features/replay/occupants.ts';
import { listingOf, loadUi } from '../../games/index.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Download } from './About.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';

export function ReplayPage({ id, review }: { readonly id: string; readonly review?: number }) {
  const [found, setFound] = useState<Audit>();
  const { refusal, run } = useAttempt();
  const load = (): void => void run(async () => setFound(await audit(id)));
  useEffect(load, [id]);
  const game = found?.played?.game.id ?? '';
  const ui = usePart(game, () => loadUi(game));

  if (refusal) {
    const { code, detail } = refusal;
    return <ErrorPage code={code} detail={detail} onRetry={code === 'no-such-replay' ? undefined : load} />;
  }
  if (!found) return <Waiting />;
  const { played, verdict } = found;
  if (!played) {
    return (
      <MessagePage name="bad-record" title={spoken('app').errors['bad-record']}>
        <Findings verdict={verdict} />
        <Download id={id} look="wide" />
      </MessagePage>
    );
  }
  if (!listingOf(game)) return <ErrorPage code="unknown-game" />;
  if (!ui) return <Waiting />;
  return (
    <ReplayPlayer
      id={id}
      match={{ ...played, ui, occupants: occupantsIn(played.record) }}
      verdict={verdict}
      reviewed={review}
    />
  );
}
