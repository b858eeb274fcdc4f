import { pieceAt, targetAt } from './hits.ts';
import type { Gestures, Piece, Point } from './scene.ts';
import type { Animator } from './animator.ts';

/** A finger wobbles this far in a tap. */
const SLOP = 10;
/** A dropped card waits this long for a scene that moves it, and then returns to its place. */
const LINGER_MS = 350;

interface Grip {
  readonly pointer: number;
  readonly id: string;
  readonly start: Point;
  dragging: boolean;
}

interface Surface {
  readonly animator: Animator;
  pieces(): readonly Piece[];
  redraw(): void;
}

/** Turns one pointer at a time into taps and drops. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  { animator, pieces, redraw }: Surface,
  gestures: Gestures,
): void {
  let grip: Grip | undefined;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function aim(target: Piece | undefined): void {
    for (const sprite of animator.sprites) sprite.aimedAt = sprite.piece.id === target?.id;
  }

  function release(event: PointerEvent): void {
    if (grip?.pointer !== event.pointerId) return;
    const { id, dragging } = grip;
    const sprite = animator.find(id);
    grip = undefined;
    aim(undefined);
    redraw();
    if (!sprite) return;
    sprite.pressed = false;
    const point = event.type === 'pointerup' ? pointOf(event) : undefined;
    const target = dragging && point ? targetAt(pieces(), sprite.piece, point) : undefined;
    if (dragging) animator.glide(sprite, target ? LINGER_MS : 0);
    if (target) gestures.drop(id, target.id);
    else if (point && !dragging && sprite.piece.tappable && pieceAt(pieces(), point)?.id === id)
      gestures.tap(id);
  }

  canvas.addEventListener('pointerdown', (event) => {
    const start = pointOf(event);
    const piece = pieceAt(pieces(), start);
    const sprite = piece && animator.find(piece.id);
    if (grip || event.button !== 0 || !sprite) return;
    grip = { pointer: event.pointerId, id: piece.id, start, dragging: false };
    canvas.setPointerCapture(event.pointerId);
    // A backdrop that fills the stage must not shrink under the finger.
    sprite.pressed = piece.width < canvas.clientWidth;
    redraw();
  });

  canvas.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    if (!grip) canvas.style.cursor = pieceAt(pieces(), point) ? 'pointer' : '';
    const sprite = grip?.pointer === event.pointerId ? animator.find(grip.id) : undefined;
    if (!grip || !sprite?.piece.targets?.length || !sprite.node.visible) return;
    const [right, down] = [point.x - grip.start.x, point.y - grip.start.y];
    if (!grip.dragging && Math.hypot(right, down) < SLOP) return;
    grip.dragging = true;
    sprite.pressed = false;
    animator.seize(sprite);
    sprite.place = { ...sprite.place, x: sprite.piece.x + right, y: sprite.piece.y + down };
    aim(targetAt(pieces(), sprite.piece, point));
    redraw();
  });

  // Chromium flings even where nothing may scroll, and would spend the next tap on stopping it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
}
