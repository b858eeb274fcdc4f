/** One line of the report. A `problem` makes the command fail. */
export interface Finding {
  readonly kind: 'ok' | 'note' | 'problem';
  readonly what: string;
  readonly advice?: string;
}

export const ok = (what: string): Finding => ({ kind: 'ok', what });
export const note = (what: string, advice?: string): Finding => ({ kind: 'note', what, advice });
export const problem = (what: string, advice?: string): Finding => ({ kind: 'problem', what, advice });
