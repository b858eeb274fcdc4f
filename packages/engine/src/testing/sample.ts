import { inject } from 'vitest';
import type { Game } from '../game.ts';
import { seededRng } from '../rng.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** `all`, or the seed by which cross-products are sampled. See `vitest.config.ts`. */
    sample: string;
  }
}

/** A few of the items, in their order, or in the full checks all of them. Each name has its own choice. */
export function sample<Item>(items: readonly Item[], count: number, name: string): Item[] {
  const seed = inject('sample');
  if (seed === 'all') return [...items];
  const chosen = seededRng(`${seed} ${name}`).shuffle(items).slice(0, count);
  return items.filter((item) => chosen.includes(item));
}

/** One variant of each family of games, or in the full checks all of them. */
export function sampleVariants<Item extends { readonly game: Game }>(
  items: readonly Item[],
  name: string,
): Item[] {
  const familyOf = ({ game }: Item): string => game.schema.field;
  const families = [...new Set(items.map(familyOf))];
  return families.flatMap((family) =>
    sample(
      items.filter((item) => familyOf(item) === family),
      1,
      name,
    ),
  );
}
