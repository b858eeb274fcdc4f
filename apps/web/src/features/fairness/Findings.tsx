import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './fairness.css';
import { FINDINGS, type Verdict } from './verdict.ts';
import { FAIRNESS_WORDS } from './words.ts';

const ICONS = { good: 'check', limit: 'minus', bad: 'warning' } as const;

/** What was checked, and what was found. */
export function Findings({ verdict }: { readonly verdict: Verdict }) {
  const words = spoken(FAIRNESS_WORDS);
  return (
    <div class="stack findings" data-testid="findings" data-outcome={verdict.outcome}>
      <ul class="plain-list stack">
        {verdict.findings.map((finding) => (
          <li key={finding} class={FINDINGS[finding]} data-finding={finding}>
            <Icon name={ICONS[FINDINGS[finding]]} />
            {words.findings[finding].replace('#', String(verdict.steps))}
          </li>
        ))}
      </ul>
      {verdict.fault && (
        <p class="fault" lang="en" dir="ltr">
          {verdict.fault}
        </p>
      )}
      <p class="muted">{words.limit}</p>
    </div>
  );
}
