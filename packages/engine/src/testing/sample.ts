import type { Game } from '../game.ts';
import { seededRng } from '../rng.ts';

// oxlint-disable-next-line no-restricted-globals -- only tests run this
const SEED = process.env.TEST_SAMPLE ?? 'usual';

/** A few of the items, in their order, or in the full checks all of them. Each name has its own choice. */
export function sample<Item>(items: readonly Item[], count: number, name: string): Item[] {
  if (SEED === 'all') return [...items];
  const chosen = seededRng(`${SEED} ${name}`).shuffle(items).slice(0, count);
  return items.filter((item) => chosen.includes(item));
}

/** How long a test goes on: `few` times, or in the full checks `many`. */
export function repeats(few: number, many: number): number {
  return SEED === 'all' ? many : few;
}

/** One variant of each family of games, or in the full checks all of them. */
export function sampleVariants<Item extends Game | { readonly game: Game }>(
  items: readonly Item[],
  name: string,
): Item[] {
  const familyOf = (item: Game | { readonly game: Game }): string =>
    ('game' in item ? item.game : item).schema.field;
  const families = [...new Set(items.map(familyOf))];
  return families.flatMap((family) =>
    sample(
      items.filter((item) => familyOf(item) === family),
      1,
      name,
    ),
  );
}
