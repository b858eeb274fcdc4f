/** The first items that fit in so many bytes, as a JSON list. */
export function firstWithin<T>(items: readonly T[], bytes: number): T[] {
  const encoder = new TextEncoder();
  let left = bytes - '['.length;
  const past = items.findIndex((item) => {
    left -= encoder.encode(`${JSON.stringify(item)},`).length;
    return left < 0;
  });
  return items.slice(0, past < 0 ? items.length : past);
}
