import { Damage } from './damage.ts';
import { render, takeSurface, type Painter } from './pixi.ts';
import { watchPointer } from './pointer.ts';
import type { Gestures, Scene, Transition } from './scene.ts';
import './stage.css';
import { isSpoilt, Textures } from './textures.ts';
import { Animator } from './animator.ts';
import { AccessibleLayer } from './accessible-layer.ts';

/** A higher pixel density looks no sharper, and uses more of a phone's memory. */
const MAX_DENSITY = 3;

interface Setup {
  /** Whether to use WebGL, where the browser has it. */
  readonly webgl: boolean;
  /** There is now something to draw with. */
  onReady(): void;
  /** This stage will draw no more: its renderer did not load, has thrown, or has lost its context. */
  onFailure(error: unknown): void;
}

/**
 * Draws scenes inside a positioned element, and only while something changes. For tests, the canvas reports
 * `data-renderer`, `data-frames`, `data-textures`, `data-moving` and `data-early`.
 */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #textures = new Textures();
  readonly #animator = new Animator();
  readonly #damage = new Damage();
  readonly #closing = new AbortController();
  readonly #accessibleLayer: AccessibleLayer;
  #painter: Painter | undefined;
  #scene: Scene = { width: 0, height: 0, pieces: [] };
  #request: number | undefined;
  #frames = 0;
  #onFailure: Setup['onFailure'] | undefined;

  constructor(host: HTMLElement, gestures: Gestures, { webgl, onReady, onFailure }: Setup) {
    const { canvas, painter: opened } = takeSurface({ webgl });
    this.#canvas = canvas;
    const { signal } = this.#closing;
    this.#onFailure = onFailure;
    this.#accessibleLayer = new AccessibleLayer(gestures);
    canvas.className = 'stage-canvas';
    canvas.setAttribute('aria-hidden', 'true');
    host.prepend(canvas, this.#accessibleLayer.element);
    watchPointer(
      canvas,
      { animator: this.#animator, pieces: () => this.#scene.pieces, redraw: () => this.#redraw() },
      gestures,
    );

    const repaint = () => {
      this.#textures.expire();
      this.#redraw();
    };
    // A browser need never restore a context, so nothing waits for that.
    canvas.addEventListener('webglcontextlost', () => this.#fail(new Error('The WebGL context was lost.')));
    canvas.addEventListener('contextrestored', repaint);
    document.fonts.addEventListener('loadingdone', repaint, { signal });
    // A zoom, or a move to another screen, changes the density.
    window.addEventListener('resize', () => this.#redraw(), { signal });

    opened.then(
      (painter) => {
        if (signal.aborted) return painter.destroy();
        this.#painter = painter;
        canvas.dataset.renderer = painter.name;
        this.#redraw();
        onReady();
      },
      (error: unknown) => this.#fail(error),
    );
  }

  show(scene: Scene, transition: Transition): void {
    const resized = scene.width !== this.#scene.width || scene.height !== this.#scene.height;
    const first = this.#scene.pieces.length === 0;
    if (scene !== this.#scene) this.#accessibleLayer.show(scene.pieces);
    this.#scene = scene;
    const jumps = document.hidden || (resized && !first);
    this.#animator.show(scene, jumps ? { ...transition, pace: 0 } : transition);
    this.#canvas.toggleAttribute('data-early', this.#animator.isPending);
    this.#canvas.toggleAttribute('data-moving', this.#animator.moving);
    this.#redraw();
  }

  close(): void {
    this.#closing.abort();
    this.#onFailure = undefined;
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#animator.root.destroy({ children: true });
    this.#painter?.destroy();
    this.#painter = undefined;
    this.#textures.keepOnly(new Set());
    this.#canvas.remove();
    this.#accessibleLayer.element.remove();
  }

  #redraw(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.#request = undefined;
      try {
        if (this.#painter && this.#onFailure && this.#scene.width > 0) this.#draw(this.#painter);
      } catch (error) {
        reportError(error);
        this.#fail(error);
      }
    });
  }

  #fail(error: unknown): void {
    const onFailure = this.#onFailure;
    this.#onFailure = undefined;
    onFailure?.(error);
  }

  #draw(painter: Painter): void {
    const { width, height } = this.#scene;
    const animator = this.#animator;
    const density = Math.min(MAX_DENSITY, Math.max(1, devicePixelRatio));
    const { screen, resolution } = painter;
    const isResized =
      Math.round(screen.width) !== width || Math.round(screen.height) !== height || resolution !== density;
    if (isResized) painter.resize(width, height, density);
    this.#textures.density = density;
    animator.advance();
    const { sprites } = animator;
    for (const sprite of sprites) sprite.pose(this.#textures, animator);
    const changed = this.#damage.since(sprites);
    render(painter, animator.root, isResized ? { top: 0, bottom: height } : changed);
    // Freeing textures would hold up a move's first frame, and its answer may need them again.
    if (!animator.isPending) this.#textures.keepOnly(new Set(sprites.flatMap((sprite) => sprite.textures)));
    this.#accessibleLayer.spellOut(
      sprites.filter((sprite) => sprite.textures.some(isSpoilt)).map(({ piece }) => piece.id),
    );

    this.#frames += 1;
    Object.assign(this.#canvas.dataset, { frames: this.#frames, textures: this.#textures.count });
    this.#canvas.toggleAttribute('data-moving', animator.moving);
    if (animator.moving) this.#redraw();
  }
}
