import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import { Actor, rectOf } from './actor.ts';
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

/** Keeps one actor for each piece, and moves them from one scene to the next. */
export class Troupe {
  readonly root = new Container({ sortableChildren: true });
  readonly #cast = new Map<string, Actor>();
  /** Actors that belong to no scene, and last for one motion. */
  readonly #extras = new Set<Actor>();
  readonly #tweens = new Map<Actor, Tween>();
  readonly #clock = new Group();
  #pace = 0;

  get actors(): Actor[] {
    return [...this.#cast.values(), ...this.#extras];
  }

  get moving(): boolean {
    return this.#tweens.size > 0;
  }

  find(id: string): Actor | undefined {
    return this.#cast.get(id);
  }

  advance(): void {
    this.#clock.update();
  }

  show({ pieces }: Scene, { motions = [], pace }: Transition): void {
    this.#pace = pace;
    const before = new Map([...this.#cast].map(([id, { piece, place }]) => [id, { piece, place }]));
    if (pace === 0 || motions.length > 0) for (const actor of this.#tweens.keys()) this.#finish(actor);

    const ids = new Set(pieces.map(({ id }) => id));
    for (const [id, actor] of this.#cast) if (!ids.has(id)) this.#dismiss(actor);
    const sources = new Set(motions.map(({ from }) => from));
    pieces.forEach((piece, order) => this.#recast(piece, order, sources));
    if (pace === 0) return;

    for (const motion of motions) {
      const actor = this.#cast.get(motion.to);
      const start = before.get(motion.from)?.place ?? this.#cast.get(motion.from)?.piece;
      if (!actor || !start) continue;
      const covered = before.get(motion.to)?.piece;
      // The card that is being covered stays in sight until the new one lands.
      if (covered?.face && !motion.ghost && !motion.ontoCloth && !sources.has(motion.to)) {
        const under = this.#extra({ ...rectOf(covered), id: '', art: covered.art }, actor.order - 0.5);
        this.#play(under, motion.duration ?? FLIGHT_MS, motion.delay, () => {});
      }
      this.#fly(actor, cardIn(start), motion);
    }
  }

  /** Takes an actor from wherever it is to its place in the scene. */
  glide(actor: Actor, delay = 0): void {
    const { place, lift } = actor;
    actor.turn = actor.alpha = 1;
    this.#play(actor, GLIDE_MS, delay, (part) => {
      actor.place = between(place, actor.piece, part);
      actor.lift = lift * (1 - part);
    });
  }

  /** Stops an actor's own motion, so that a finger can carry it. */
  seize(actor: Actor): void {
    this.#finish(actor);
    actor.flying = true;
    actor.lift = 1;
  }

  #recast(piece: Piece, order: number, sources: ReadonlySet<string>): void {
    const actor = this.#cast.get(piece.id) ?? new Actor(piece);
    const old = actor.piece;
    if (!this.#cast.has(piece.id)) this.root.addChild(actor.node);
    this.#cast.set(piece.id, actor);
    actor.piece = piece;
    actor.order = order;
    if (sources.has(piece.id) && old.face !== piece.face) actor.rest();
    else if (old.face && piece.face && old.face !== piece.face) {
      actor.rest();
      actor.reverse = old.art;
      this.#play(actor, TURN_MS, 0, (part) => {
        actor.turn = part;
        actor.lift = Math.sin(Math.PI * part);
      });
    } else if (!sameRect(old, piece)) this.glide(actor);
  }

  #fly(target: Actor, start: Rect, { ghost, startsAs, delay, duration = FLIGHT_MS }: Motion): void {
    const actor = ghost ? this.#extra({ ...start, id: '', art: ghost }, target.order) : target;
    const turns = startsAs !== undefined && startsAs.key !== actor.piece.art?.key;
    actor.reverse = startsAs;
    this.#play(actor, duration, delay, (part) => {
      actor.flying = true;
      actor.place = between(start, ghost ? cardIn(target.piece) : target.piece, part);
      actor.lift = Math.sin(Math.PI * part);
      actor.turn = turns ? part : 1;
      actor.alpha = ghost ? Math.min(1, 6 * (1 - part)) : 1;
    });
  }

  #extra(piece: Piece, order: number): Actor {
    const actor = new Actor(piece);
    actor.order = order;
    this.#extras.add(actor);
    this.root.addChild(actor.node);
    return actor;
  }

  #play(actor: Actor, duration: number, delay: number | undefined, step: (part: number) => void): void {
    this.#stop(actor);
    if (this.#pace === 0) return this.#finish(actor);
    step(0);
    const tween = new Tween({ part: 0 })
      .to({ part: 1 }, duration * this.#pace)
      .delay((delay ?? 0) * this.#pace)
      .easing(Easing.Sinusoidal.InOut)
      .onUpdate(({ part }) => step(part))
      .onComplete(() => this.#finish(actor));
    this.#clock.add(tween.start());
    this.#tweens.set(actor, tween);
  }

  #stop(actor: Actor): void {
    const tween = this.#tweens.get(actor);
    if (tween) this.#clock.remove(tween);
    this.#tweens.delete(actor);
  }

  #finish(actor: Actor): void {
    this.#stop(actor);
    if (this.#extras.has(actor)) this.#dismiss(actor);
    else actor.rest();
  }

  #dismiss(actor: Actor): void {
    this.#stop(actor);
    if (!this.#extras.delete(actor)) this.#cast.delete(actor.piece.id);
    actor.node.destroy({ children: true });
  }
}
