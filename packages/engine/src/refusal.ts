export type Detail = Readonly<Record<string, string | number>>;

/** A "no" with a code, which the client words. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: string;
  readonly detail: Detail;

  constructor(code: string, detail: Detail = {}) {
    const facts = Object.entries(detail).map(([key, value]) => `${key}: ${value}`);
    super(facts.length === 0 ? code : `${code} (${facts.join(', ')})`);
    this.code = code;
    this.detail = detail;
  }
}
