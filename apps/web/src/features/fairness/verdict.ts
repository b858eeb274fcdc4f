import type { WitnessCheck } from '@facedown/client';

/** Each thing that the check can find, and whether that is good, bad or only a limit of the check. */
export const FINDINGS = {
  recordRight: 'good',
  recordWrong: 'bad',
  sealRight: 'good',
  sealLate: 'limit',
  sealWrong: 'bad',
  contributed: 'good',
  notContributed: 'limit',
  forged: 'bad',
  viewsRight: 'good',
  viewsWrong: 'bad',
  unseen: 'limit',
} as const;

export type Finding = keyof typeof FINDINGS;

export interface Verdict {
  /** `partial` when nothing is wrong, but this browser could not check everything. */
  readonly outcome: 'passed' | 'partial' | 'failed';
  readonly findings: readonly Finding[];
  /** How many steps were compared with what was seen in play. */
  readonly steps: number;
  /** What is wrong with the record, in the verifier's own English. */
  readonly fault?: string;
}

/** The verdict on a record that replays, given what this browser can say of it. */
export function judge(seen: (WitnessCheck & { readonly early: boolean }) | undefined): Verdict {
  if (!seen) return { outcome: 'partial', findings: ['recordRight', 'unseen'], steps: 0 };
  const seal = seen.early ? 'sealRight' : 'sealLate';
  const randomness = seen.contributed ? 'contributed' : 'notContributed';
  const views = seen.steps > 0 ? 'viewsRight' : 'unseen';
  const findings: Finding[] = [
    'recordRight',
    seen.commitment ? seal : 'sealWrong',
    seen.forged ? 'forged' : randomness,
    seen.views ? views : 'viewsWrong',
  ];
  const found = new Set(findings.map((finding) => FINDINGS[finding]));
  const outcome = found.has('bad') ? 'failed' : found.has('limit') ? 'partial' : 'passed';
  return { outcome, findings, steps: seen.steps };
}
