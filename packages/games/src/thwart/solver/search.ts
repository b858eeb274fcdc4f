import { at, sum } from '@facedown/engine';
import { EMPTY, Matching } from './matching.ts';
import type { CardSet, Shape } from './shapes.ts';

/** A shape for every group of a contract, filled with as many natural cards as can be. */
export interface Plan {
  readonly shapes: readonly Shape[];
  /** Group after group, the index of the natural card in each place, or `EMPTY`. */
  readonly cardAt: readonly number[];
  readonly used: CardSet;
  /** The places without a natural card. */
  readonly gaps: number;
  /** The groups without any natural card, which wilds cannot make good. */
  readonly bare: number;
}

export function missingFrom({ gaps, bare }: Plan, wilds: number): number {
  return Math.max(bare, gaps - wilds);
}

function bareGroups(shapes: readonly Shape[], { cardAt }: Matching): number {
  let bare = 0;
  let place = 0;
  for (const { places } of shapes) {
    let filled = false;
    for (const end = place + places.length; place < end; place++) filled ||= cardAt[place] !== EMPTY;
    if (!filled) bare++;
  }
  return bare;
}

/** Gives each group one card before any has two. Filling the rest then empties no place, and loses no card. */
function anchored(shapes: readonly Shape[], size: number): Matching {
  const anchors = new Matching(shapes.length);
  shapes.forEach(({ cards }, group) => anchors.fill(group, cards));
  const first: [number, CardSet][] = [];
  const rest: [number, CardSet][] = [];
  shapes.forEach(({ places }, group) => {
    const card = at(anchors.cardAt, group);
    const anchor = card === EMPTY ? EMPTY : places.findIndex((fitting) => (fitting >> card) & 1);
    places.forEach((fitting, index) =>
      (index === anchor ? first : rest).push([first.length + rest.length, fitting]),
    );
  });
  const matching = new Matching(size);
  for (const [place, fitting] of [...first, ...rest]) matching.fill(place, fitting);
  return matching;
}

/**
 * Visits every plan with at most `limit` gaps, by branch and bound. `choices` holds each group's shapes, fewest gaps
 * first; like groups share one list. `visit` returns the limit from then on.
 */
export function searchPlans(
  choices: readonly (readonly Shape[])[],
  limit: number,
  visit: (plan: Plan) => number,
): void {
  const size = sum(choices.map((shapes) => at(shapes, 0).places.length));
  const matchings = Array.from({ length: choices.length + 1 }, () => new Matching(size));
  const later = choices.map((_, group) => choices.slice(group + 1));
  const leastLater = later.map((rest) => sum(rest.map((shapes) => at(shapes, 0).gaps)));
  const likeLater = later.map((rest, group) => rest.filter((shapes) => shapes === choices[group]).length);
  const likeBefore = choices.map((shapes, group) => choices.slice(0, group).lastIndexOf(shapes));
  const picks: number[] = [];
  const shapes: Shape[] = [];
  let most = limit;

  const finish = (found: Matching, gaps: number): void => {
    const matching = bareGroups(shapes, found) === 0 ? found : anchored(shapes, size);
    const { cardAt, used } = matching;
    most = visit({
      shapes: [...shapes],
      cardAt: [...cardAt],
      used,
      gaps,
      bare: bareGroups(shapes, matching),
    });
  };

  const descend = (group: number, firstPlace: number, gapsSoFar: number): void => {
    const before = at(matchings, group);
    const options = choices[group];
    if (!options) return finish(before, gapsSoFar);
    const matching = at(matchings, group + 1);
    // Like groups are interchangeable, so they take their shapes in one order only.
    const twin = at(likeBefore, group);
    for (let pick = twin < 0 ? 0 : at(picks, twin); pick < options.length; pick++) {
      const shape = at(options, pick);
      const toCome = at(leastLater, group) + at(likeLater, group) * (shape.gaps - at(options, 0).gaps);
      if (gapsSoFar + shape.gaps + toCome > most) return;
      matching.copy(before);
      let gaps = gapsSoFar;
      let place = firstPlace;
      for (const fitting of shape.places) if (!matching.fill(place++, fitting)) gaps++;
      if (gaps + toCome > most) continue;
      picks[group] = pick;
      shapes[group] = shape;
      descend(group + 1, place, gaps);
    }
  };

  descend(0, 0, 0);
}
