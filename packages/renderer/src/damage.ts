/** A strip of the stage, of its full width. A clip that is narrower changes how the 2D canvas smooths a scaled picture. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

/** A sprite as one frame shows it. It paints nothing outside its band. */
export interface Footprint extends Band {
  /** Two that differ in none of these look the same. */
  readonly traits: readonly unknown[];
  readonly isTilted: boolean;
}

/** It takes in a smoothed edge. */
const MARGIN = 1;

function around(bands: readonly Band[]): Band {
  return {
    top: Math.min(...bands.map(({ top }) => top)),
    bottom: Math.max(...bands.map(({ bottom }) => bottom)),
  };
}

/** A clip through a tilted sprite may change how its edge is smoothed, so the band grows to hold any that it nears. */
function withTilted(band: Band, tilted: readonly Band[]): Band {
  const isNear = ({ top, bottom }: Band) => top < band.bottom + 3 * MARGIN && bottom > band.top - 3 * MARGIN;
  const [near, far] = [tilted.filter(isNear), tilted.filter((each) => !isNear(each))];
  return near.length === 0 ? band : withTilted(around([band, ...near]), far);
}

/** Finds the part of the stage in which a frame differs from the one before. */
export class Damage {
  #last = new Map<object, Footprint>();

  /** One band over the old and new places of every sprite that has changed, come or gone. */
  since(sprites: readonly { readonly footprint: Footprint }[]): Band {
    const before = this.#last;
    const changed: Band[] = [];
    this.#last = new Map();
    for (const sprite of sprites) {
      const [old, now] = [before.get(sprite), sprite.footprint];
      before.delete(sprite);
      this.#last.set(sprite, now);
      if (!old?.traits.every((trait, place) => trait === now.traits[place])) changed.push(now, old ?? now);
    }
    changed.push(...before.values());
    if (changed.length === 0) return { top: 0, bottom: 0 };
    const tilted = [...this.#last.values()].filter(({ isTilted }) => isTilted);
    const { top, bottom } = withTilted(around(changed), tilted);
    return { top: top - MARGIN, bottom: bottom + MARGIN };
  }
}
