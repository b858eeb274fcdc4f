import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './fairness.css';
import { FINDINGS, type Verdict } from './verdict.ts';

const ICONS = { good: 'check', limit: 'minus', bad: 'warning' } as const;

/** What was checked, and what was found. */
export function Findings({ verdict }: { readonly verdict: Verdict }) {
  const words = spoken('fairness');
  return (
    <div class="stack findings" data-testid="findings" data-outcome={verdict.outcome}>
      <ul class="plain-list stack">
        {verdict.findings.map((finding) => (
          <li key={finding} class={FINDINGS[finding]} data-finding={finding}>
            <Icon name={ICONS[FINDINGS[finding]]} />
            {finding === 'viewsRight'
              ? words.findings.viewsRight({ steps: verdict.steps })
              : words.findings[finding]}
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
