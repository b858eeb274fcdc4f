import { Container, Sprite, Texture } from 'pixi.js';
import type { Footprint } from './damage.ts';
import { haloOf } from './halo.ts';
import type { Art, Piece, Rect } from './scene.ts';
import type { Textures } from './textures.ts';

/** Above every piece that is at rest. */
const AIRBORNE = 10_000;

export function rectOf({ x, y, width, height }: Rect): Rect {
  return { x, y, width, height };
}

/** A piece as it is drawn at this instant, which may be partway to where the scene puts it. */
export class PieceSprite {
  readonly node = new Container();
  piece: Piece;
  order = 0;
  place: Rect;
  /** Shown for the first half of a turn. */
  reverse: Art | undefined;
  /** How far it has turned over, from 0 to 1. */
  turn = 1;
  /** How high it is off the cloth, from 0 to 1. */
  lift = 0;
  alpha = 1;
  flying = false;
  pressed = false;
  /** A dragged card is over it. */
  aimedAt = false;
  readonly #body = new Sprite({ anchor: 0.5 });
  readonly #halo = new Sprite({ anchor: 0.5 });

  constructor(piece: Piece) {
    this.piece = piece;
    this.place = rectOf(piece);
    this.node.addChild(this.#body, this.#halo);
  }

  get textures(): Texture[] {
    return [this.#body.texture, this.#halo.texture];
  }

  /** As it was last posed. */
  get footprint(): Footprint {
    const { x, y, scale, rotation, alpha, zIndex, visible } = this.node;
    const parts = [this.#body, this.#halo];
    const across = scale.x * Math.max(...parts.map((part) => (part.visible ? part.width : 0)));
    const down = scale.y * Math.max(...parts.map((part) => (part.visible ? part.height : 0)));
    const reach = (across * Math.abs(Math.sin(rotation)) + down * Math.abs(Math.cos(rotation))) / 2;
    const { width, height } = this.piece;
    return {
      traits: [x, y, across, down, width, height, rotation, alpha, zIndex, visible, ...this.textures],
      top: y - reach,
      bottom: y + reach,
      isTilted: rotation !== 0,
    };
  }

  rest(): void {
    this.place = rectOf(this.piece);
    this.reverse = undefined;
    this.turn = this.alpha = 1;
    this.lift = 0;
    this.flying = false;
  }

  /** While a move `isPending`, nothing is lit. */
  pose(textures: Textures, { isPending }: { isPending: boolean }): void {
    const { node, piece, place } = this;
    const isPlain = this.flying || (isPending && piece.lit);
    const halo = isPlain ? undefined : haloOf(this.aimedAt ? { ...piece, selected: true } : piece);
    this.#dress(this.#body, this.turn < 0.5 ? this.reverse : piece.art, textures);
    this.#dress(this.#halo, this.turn < 1 ? undefined : halo, textures);
    const swell = (this.pressed ? 0.95 : 1) + 0.12 * this.lift;
    node.position.set(place.x + place.width / 2, place.y + place.height / 2);
    node.scale.set(
      (swell * Math.abs(Math.cos(Math.PI * this.turn)) * place.width) / piece.width,
      (swell * place.height) / piece.height,
    );
    node.rotation = (piece.angle ?? 0) + (this.flying ? 0.06 * this.lift : 0);
    node.alpha = this.alpha;
    node.zIndex = this.order + (this.flying ? AIRBORNE : 0);
  }

  #dress(sprite: Sprite, art: Art | undefined, textures: Textures): void {
    sprite.visible = art !== undefined;
    sprite.texture = art ? textures.of(art, this.piece) : Texture.EMPTY;
    const bleed = 2 * (art?.bleed ?? 0);
    if (art) sprite.setSize(this.piece.width + bleed, this.piece.height + bleed);
  }
}
