/** One line of the report. A `problem` makes the command fail. */
export interface Finding {
  readonly kind: 'ok' | 'note' | 'problem';
  readonly what: string;
  readonly cure?: string;
}

export const ok = (what: string): Finding => ({ kind: 'ok', what });
export const note = (what: string, cure?: string): Finding => ({ kind: 'note', what, cure });
export const problem = (what: string, cure?: string): Finding => ({ kind: 'problem', what, cure });
