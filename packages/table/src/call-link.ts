// The link of a group's call, read from whatever the host pasted.
import { Refusal } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What cannot be in a link, and so parts it from the words or markup around it. */
const BETWEEN_WORDS = /[\s\p{Cc}<>"“”‘’«»`|]+|\]\(/u;
const WITH_SCHEME = /[a-z][a-z\d+.-]*:\/\/.*/i;
/** Such as `meet.google.com/abc-defg-hij`. */
const WITHOUT_SCHEME = /^(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+(?::\d+)?(?:[/?#].*)?$/u;
/** Printable ASCII, with nothing before the first slash that could end the host or hide it. */
const WRITTEN_OUT = /^(?=[!-~]+$)https:\/\/[^/\\@?#]+\//;
const OPENING = /^[(['*]+/;
const SENTENCE_MARKS = `.,;:!?'*،؛؟。`;
const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[' };

/** Drops the sentence's punctuation. A closing bracket stays if the link opened one. */
function withoutEnding(word: string): string {
  const last = word.at(-1);
  if (!last) return word;
  const opener = OPENERS[last];
  const isEnding = opener
    ? word.split(opener).length < word.split(last).length
    : SENTENCE_MARKS.includes(last);
  return isEnding ? withoutEnding(word.slice(0, -1)) : word;
}

/** The first https link, or failing that the first of any kind. Among other words, a bare host name is not a link. */
function findLink(text: string): string | undefined {
  const words = text.split(BETWEEN_WORDS).filter(Boolean);
  const { callLinkLength: max } = TABLE_LIMITS;
  if (words.some((word) => word.length > max)) throw new Refusal('call-link-too-long', { max });
  const whole = words.flatMap((word) => WITH_SCHEME.exec(word)?.[0] ?? []).map(withoutEnding);
  const bare = words
    .map((word) => withoutEnding(word.replace(OPENING, '')))
    .filter((word) => WITHOUT_SCHEME.test(word))
    .find((link) => words.length === 1 || link.includes('/'));
  return whole.find((link) => /^https:/i.test(link)) ?? whole[0] ?? (bare && `https://${bare}`);
}

function parsed(link: string): URL | undefined {
  try {
    return new URL(link);
  } catch {
    return undefined;
  }
}

/**
 * A link, or an invitation with one in it, as an https address. Its host is in ASCII, so a letter of another script
 * cannot pass for a Latin one. Blank text gives an empty link. Throws a `Refusal`.
 */
export function readCallLink(pasted: string): string {
  const { callLinkLength: max, callPasteLength } = TABLE_LIMITS;
  if (pasted.length > callPasteLength) throw new Refusal('call-link-too-long', { max });
  const text = pasted.replace(INVISIBLE, '').normalize('NFKC').trim();
  if (!text) return '';
  const url = parsed(findLink(text) ?? '');
  if (!url) throw new Refusal('call-link-missing');
  if (url.protocol !== 'https:') throw new Refusal('call-link-not-https');
  if (url.username || url.password) throw new Refusal('call-link-credentials');
  if (url.href.length > max) throw new Refusal('call-link-too-long', { max });
  return url.href;
}

/**
 * Whether a stored link has the form that `readCallLink` gives. It is not parsed again: versions of Node differ in what
 * they accept and escape, and the table must open under any of them.
 */
export function isCallLink(link: string): boolean {
  return link === '' || WRITTEN_OUT.test(link);
}
