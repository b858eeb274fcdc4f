import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import { PieceSprite, rectOf } from './piece-sprite.ts';
import { middleOf } from './hits.ts';
import type { Motion, Piece, Rect, Scene, Transition } from './scene.ts';

const GLIDE_MS = 200;
const TURN_MS = 300;
const FLIGHT_MS = 380;

function between(from: Rect, to: Rect, part: number): Rect {
  const mix = (key: keyof Rect) => from[key] + (to[key] - from[key]) * part;
  return { x: mix('x'), y: mix('y'), width: mix('width'), height: mix('height') };
}

function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** A card's shape inside a place of any shape, such as a name plate. */
function cardIn(place: Rect): Rect {
  const height = Math.min(place.height, place.width * 1.4);
  const width = Math.min(place.width, height / 1.1);
  const { x, y } = middleOf(place);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Keeps one sprite for each piece, and moves them from one scene to the next. */
export class Animator {
  readonly root = new Container({ sortableChildren: true });
  readonly #cast = new Map<string, PieceSprite>();
  /** Sprites that belong to no scene, and last for one motion. */
  readonly #extras = new Set<PieceSprite>();
  readonly #tweens = new Map<PieceSprite, Tween>();
  readonly #clock = new Group();
  #pace = 0;

  get sprites(): PieceSprite[] {
    return [...this.#cast.values(), ...this.#extras];
  }

  get moving(): boolean {
    return this.#tweens.size > 0;
  }

  find(id: string): PieceSprite | undefined {
    return this.#cast.get(id);
  }

  advance(): void {
    this.#clock.update();
  }

  show({ pieces }: Scene, { motions = [], pace }: Transition): void {
    this.#pace = pace;
    const before = new Map([...this.#cast].map(([id, { piece, place }]) => [id, { piece, place }]));
    if (pace === 0 || motions.length > 0) for (const sprite of this.#tweens.keys()) this.#finish(sprite);

    const ids = new Set(pieces.map(({ id }) => id));
    for (const [id, sprite] of this.#cast) if (!ids.has(id)) this.#dismiss(sprite);
    const sources = new Set(motions.map(({ from }) => from));
    pieces.forEach((piece, order) => this.#recast(piece, order, sources));
    if (pace === 0) return;

    for (const motion of motions) {
      const sprite = this.#cast.get(motion.to);
      const start = before.get(motion.from)?.place ?? this.#cast.get(motion.from)?.piece;
      if (!sprite || !start) continue;
      const covered = before.get(motion.to)?.piece;
      // The card that is being covered stays in sight until the new one lands.
      if (covered?.face && !motion.ghost && !motion.ontoCloth && !sources.has(motion.to)) {
        const under = this.#extra({ ...rectOf(covered), id: '', art: covered.art }, sprite.order - 0.5);
        this.#play(under, motion.duration ?? FLIGHT_MS, motion.delay, () => {});
      }
      this.#fly(sprite, cardIn(start), motion);
    }
  }

  /** Takes a sprite from wherever it is to its place in the scene. */
  glide(sprite: PieceSprite, delay = 0): void {
    const { place, lift } = sprite;
    sprite.turn = sprite.alpha = 1;
    this.#play(sprite, GLIDE_MS, delay, (part) => {
      sprite.place = between(place, sprite.piece, part);
      sprite.lift = lift * (1 - part);
    });
  }

  /** Stops a sprite's own motion, so that a finger can carry it. */
  seize(sprite: PieceSprite): void {
    this.#finish(sprite);
    sprite.flying = true;
    sprite.lift = 1;
  }

  #recast(piece: Piece, order: number, sources: ReadonlySet<string>): void {
    const sprite = this.#cast.get(piece.id) ?? new PieceSprite(piece);
    const old = sprite.piece;
    if (!this.#cast.has(piece.id)) this.root.addChild(sprite.node);
    this.#cast.set(piece.id, sprite);
    sprite.piece = piece;
    sprite.order = order;
    if (sources.has(piece.id) && old.face !== piece.face) sprite.rest();
    else if (old.face && piece.face && old.face !== piece.face) {
      sprite.rest();
      sprite.reverse = old.art;
      this.#play(sprite, TURN_MS, 0, (part) => {
        sprite.turn = part;
        sprite.lift = Math.sin(Math.PI * part);
      });
    } else if (!sameRect(old, piece)) this.glide(sprite);
  }

  #fly(target: PieceSprite, start: Rect, { ghost, startsAs, delay, duration = FLIGHT_MS }: Motion): void {
    const sprite = ghost ? this.#extra({ ...start, id: '', art: ghost }, target.order) : target;
    const turns = startsAs !== undefined && startsAs.key !== sprite.piece.art?.key;
    sprite.reverse = startsAs;
    this.#play(sprite, duration, delay, (part) => {
      sprite.flying = true;
      sprite.place = between(start, ghost ? cardIn(target.piece) : target.piece, part);
      sprite.lift = Math.sin(Math.PI * part);
      sprite.turn = turns ? part : 1;
      sprite.alpha = ghost ? Math.min(1, 6 * (1 - part)) : 1;
    });
  }

  #extra(piece: Piece, order: number): PieceSprite {
    const sprite = new PieceSprite(piece);
    sprite.order = order;
    this.#extras.add(sprite);
    this.root.addChild(sprite.node);
    return sprite;
  }

  #play(
    sprite: PieceSprite,
    duration: number,
    delay: number | undefined,
    step: (part: number) => void,
  ): void {
    this.#stop(sprite);
    if (this.#pace === 0) return this.#finish(sprite);
    step(0);
    const tween = new Tween({ part: 0 })
      .to({ part: 1 }, duration * this.#pace)
      .delay((delay ?? 0) * this.#pace)
      .easing(Easing.Sinusoidal.InOut)
      .onUpdate(({ part }) => step(part))
      .onComplete(() => this.#finish(sprite));
    this.#clock.add(tween.start());
    this.#tweens.set(sprite, tween);
  }

  #stop(sprite: PieceSprite): void {
    const tween = this.#tweens.get(sprite);
    if (tween) this.#clock.remove(tween);
    this.#tweens.delete(sprite);
  }

  #finish(sprite: PieceSprite): void {
    this.#stop(sprite);
    if (this.#extras.has(sprite)) this.#dismiss(sprite);
    else sprite.rest();
  }

  #dismiss(sprite: PieceSprite): void {
    this.#stop(sprite);
    if (!this.#extras.delete(sprite)) this.#cast.delete(sprite.piece.id);
    sprite.node.destroy({ children: true });
  }
}
