/** A text's letters as a reader counts them. Firefox before 125 has no segmenter. */
export function lettersOf(text: string): string[] {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : Array.from(text);
}

/**
 * As much of a seat's name as fits, cut so that it could stand for no other name at the table: at its end if that will
 * do, and otherwise in its middle. Failing both, it is an initial and the seat's number.
 */
export function shortName(names: readonly string[], seat: number, fits: (text: string) => boolean): string {
  const name = names[seat] ?? '';
  if (fits(name)) return name;
  const letters = lettersOf(name);
  const words = letters.flatMap((letter, place) => (letter === ' ' ? [place + 1] : [])).toReversed();
  for (const from of [letters.length, ...words, letters.length - 2, letters.length - 1]) {
    const tail = letters.slice(from).join('');
    // Where space is short, the ellipsis is dropped to fit one more letter.
    const dots = tail || fits('mmm…') ? '…' : '';
    const headOf = (length: number) => letters.slice(0, length).join('').trimEnd();
    let length = from - 1;
    while (length > 1 && !fits(headOf(length) + dots + tail)) length -= 1;
    const head = headOf(length);
    const shared = names.some((other, at) => at !== seat && other.startsWith(head) && other.endsWith(tail));
    if (!shared && (!tail || fits(head + dots + tail))) return head + dots + tail;
  }
  return `${letters[0]}#${seat + 1}`;
}
