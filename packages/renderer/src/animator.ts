import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import { PieceSprite, rectOf } from './piece-sprite.ts';
import { middleOf } from './hits.ts';
import type { EarlyMotion, Motion, Piece, Rect, Scene, Transition } from './scene.ts';

const GLIDE_MS = 200;
const TURN_MS = 300;
const FLIGHT_MS = 380;
/** An early motion begins this far in, so that its first frame shows movement. */
const HEAD_START_MS = 16;
/** How far a card turns over before its face is known. */
const EARLY_TURN = 0.22;

/** The sprite that shows an early motion. */
interface Copy {
  readonly motion: EarlyMotion;
  readonly sprite: PieceSprite;
  readonly startedAt: number;
  readonly step: (part: number) => void;
}

interface Timing {
  readonly duration: number;
  readonly delay?: number;
  /** It sets off at full speed. */
  readonly isUnderWay?: boolean;
}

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

/** Where a card waits over a piece: on another card, or in the middle of a hand or a seat. */
function over(target: Piece, card: Rect): Rect {
  const room = cardIn(target);
  const scale = Math.min(1, room.height / card.height);
  const [width, height] = [card.width * scale, card.height * scale];
  const { x, y } = middleOf(room);
  return target.face ? target : { x: x - width / 2, y: y - height / 2, width, height };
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
  #early: Transition['early'];
  #copies: Copy[] = [];

  get sprites(): PieceSprite[] {
    return [...this.#cast.values(), ...this.#extras, ...this.#copies.map(({ sprite }) => sprite)];
  }

  /** A move is being shown before its answer. */
  get isPending(): boolean {
    return this.#early !== undefined;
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

  show({ pieces }: Scene, { motions = [], early, pace }: Transition): void {
    this.#pace = pace;
    const before = new Map([...this.#cast].map(([id, { piece, place }]) => [id, { piece, place }]));
    const ended = early === this.#early ? [] : this.#copies.splice(0);
    for (const sprite of this.#tweens.keys()) {
      const isOvertaken = motions.length > 0 && !this.#copies.some((copy) => copy.sprite === sprite);
      if (pace === 0 || isOvertaken) this.#finish(sprite);
    }

    const ids = new Set(pieces.map(({ id }) => id));
    for (const [id, sprite] of this.#cast) if (!ids.has(id)) this.#dismiss(sprite);
    const sources = new Set(motions.map(({ from }) => from));
    pieces.forEach((piece, order) => this.#recast(piece, order, sources));

    const returns = ended.flatMap(({ motion: { from, ghost } }) =>
      sources.has(from) ? [] : { from, to: from, ghost, ontoCloth: true },
    );
    const unused = new Map(ended.map((copy) => [copy.motion.from, copy]));
    for (const motion of pace === 0 ? [] : [...returns, ...motions]) {
      const sprite = this.#cast.get(motion.to);
      const start = before.get(motion.from)?.place ?? this.#cast.get(motion.from)?.piece;
      if (!sprite || !start) continue;
      const copy = unused.get(motion.from);
      unused.delete(motion.from);
      const covered = before.get(motion.to)?.piece;
      // The card that is being covered stays in sight until the new one lands.
      if (covered?.face && !motion.ghost && !motion.ontoCloth && !sources.has(motion.to)) {
        const under = this.#extra({ ...rectOf(covered), id: '', art: covered.art }, sprite.order - 0.5);
        this.#play(under, { duration: FLIGHT_MS, ...motion }, () => {});
      }
      this.#fly(sprite, cardIn(start), motion, copy);
    }
    for (const { sprite } of ended) this.#destroy(sprite);
    this.#showEarly(early);
  }

  /** Takes a sprite from wherever it is to its place in the scene. */
  glide(sprite: PieceSprite, delay = 0): void {
    const { place, lift } = sprite;
    sprite.turn = sprite.alpha = 1;
    this.#play(sprite, { duration: GLIDE_MS, delay }, (part) => {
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
    sprite.node.visible = true;
    sprite.order = order;
    if (sources.has(piece.id) && old.face !== piece.face) sprite.rest();
    else if (old.face && piece.face && old.face !== piece.face) {
      sprite.rest();
      sprite.reverse = old.art;
      this.#play(sprite, { duration: TURN_MS }, (part) => {
        sprite.turn = part;
        sprite.lift = Math.sin(Math.PI * part);
      });
    } else if (!sameRect(old, piece)) this.glide(sprite);
  }

  /** With a `copy`, the flight is the rest of an early motion. */
  #fly(target: PieceSprite, start: Rect, motion: Motion, copy?: Copy): void {
    const { ghost, duration = FLIGHT_MS } = motion;
    const { place = start, lift = 0, turn = 1, piece: shown } = copy?.sprite ?? {};
    const sprite = ghost ? this.#extra({ ...start, id: '', art: ghost }, target.order) : target;
    const hasChanged = motion.startsAs || shown?.face !== target.piece.face;
    const startsAs = shown ? (hasChanged && !ghost ? shown.art : undefined) : motion.startsAs;
    const turned = startsAs && startsAs.key !== sprite.piece.art?.key ? 1 - turn : turn;
    const elapsed = copy && (performance.now() - copy.startedAt) / this.#pace - (motion.delay ?? 0);
    const timing =
      elapsed === undefined
        ? { duration, delay: motion.delay }
        : {
            duration: Math.max(TURN_MS, duration - Math.max(0, elapsed)),
            delay: Math.max(0, -elapsed),
            isUnderWay: true,
          };
    sprite.reverse = startsAs;
    this.#play(sprite, timing, (part) => {
      sprite.flying = true;
      sprite.place = between(place, ghost ? cardIn(target.piece) : target.piece, part);
      sprite.lift = Math.max(lift * (1 - part), (1 - lift) * Math.sin(Math.PI * part));
      sprite.turn = turned + (1 - turned) * part;
      sprite.alpha = ghost ? Math.min(1, 6 * (1 - part)) : 1;
    });
  }

  #showEarly(early: Transition['early']): void {
    if (early !== this.#early) for (const motion of early ?? []) this.#setOff(motion);
    this.#early = early;
    for (const { motion, sprite, step } of this.#copies) {
      const source = this.#cast.get(motion.from);
      if (source && !motion.ghost) source.node.visible = false;
      // The piece that it waits over may have moved.
      if (!this.#tweens.has(sprite)) step(1);
    }
  }

  #setOff(motion: EarlyMotion): void {
    const { from, to = from, ghost, turns, delay = -HEAD_START_MS } = motion;
    const source = this.#cast.get(from);
    if (!source) return;
    const { piece } = source;
    // Of two like cards in a hand, the one that was dragged may not be the one that leaves.
    const isTwin = ({ piece: { group, face } }: PieceSprite) =>
      group && group === piece.group && face === piece.face;
    const carried = [...this.#cast.values()].find((each) => each.flying && isTwin(each)) ?? source;
    const { place, lift } = carried;
    this.#finish(carried);
    const sprite = new PieceSprite({ ...piece, art: ghost ?? piece.art });
    sprite.order = source.order;
    sprite.flying = true;
    this.root.addChild(sprite.node);
    const step = (part: number): void => {
      const target = this.#cast.get(to)?.piece ?? piece;
      sprite.place = between(place, to === from ? target : over(target, piece), part);
      // A wide piece, such as a name plate, would tilt too far.
      sprite.lift = lift + (Math.min(1, (1.5 * piece.height) / piece.width) - lift) * part;
      // Once there, it is painted at the size at which it waits.
      if (part === 1) sprite.piece = { ...sprite.piece, ...sprite.place };
      sprite.turn = 1 - (turns ? EARLY_TURN * part : 0);
    };
    this.#copies.push({ motion, sprite, step, startedAt: performance.now() });
    this.#play(sprite, { duration: to === from ? GLIDE_MS : FLIGHT_MS, delay, isUnderWay: true }, step);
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
    { duration, delay = 0, isUnderWay }: Timing,
    step: (part: number) => void,
  ): void {
    this.#stop(sprite);
    if (this.#pace === 0) return this.#finish(sprite);
    step(0);
    const tween = new Tween({ part: 0 })
      .to({ part: 1 }, duration * this.#pace)
      .easing(isUnderWay ? Easing.Sinusoidal.Out : Easing.Sinusoidal.InOut)
      .onUpdate(({ part }) => step(part))
      .onComplete(() => this.#finish(sprite));
    // The tween's own `delay` cannot be negative.
    this.#clock.add(tween.start(performance.now() + delay * this.#pace));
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
    else if (this.#cast.get(sprite.piece.id) === sprite) sprite.rest();
  }

  #dismiss(sprite: PieceSprite): void {
    if (!this.#extras.delete(sprite)) this.#cast.delete(sprite.piece.id);
    this.#destroy(sprite);
  }

  #destroy(sprite: PieceSprite): void {
    this.#stop(sprite);
    sprite.node.destroy({ children: true });
  }
}
