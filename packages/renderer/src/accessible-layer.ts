import { hitOf, neighbour } from './hits.ts';
import type { Gestures, Piece, Point } from './scene.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function describe(button: HTMLButtonElement, piece: Piece): void {
  const { x, y, width, height } = hitOf(piece);
  Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  button.setAttribute('aria-label', piece.label ?? '');
  button.setAttribute('aria-disabled', String(!piece.tappable));
  if (piece.selected) button.setAttribute('aria-pressed', 'true');
  else button.removeAttribute('aria-pressed');
  button.toggleAttribute('data-lit', piece.lit === true);
  button.toggleAttribute('data-marked', piece.marked === true);
}

/**
 * A real button over each named piece. Tab visits the lit ones, arrows visit all, and Shift with an arrow drags.
 * Pointers pass through to the canvas.
 */
export class AccessibleLayer {
  readonly element = document.createElement('div');
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly #gestures: Gestures;
  #pieces: readonly Piece[] = [];

  constructor(gestures: Gestures) {
    this.#gestures = gestures;
    this.element.className = 'stage-twin';
    this.element.addEventListener('focusin', () => this.#setTabStops());
  }

  show(pieces: readonly Piece[]): void {
    const focused = this.element.contains(document.activeElement) ? document.activeElement : undefined;
    this.#pieces = pieces.filter(({ label }) => label !== undefined);
    const ids = new Set(this.#pieces.map(({ id }) => id));
    for (const [id, button] of this.#buttons) {
      if (ids.has(id)) continue;
      button.remove();
      this.#buttons.delete(id);
    }
    this.#pieces.forEach((piece, order) => {
      const button = this.#buttons.get(piece.id) ?? this.#create(piece.id);
      describe(button, piece);
      const there = this.element.children[order] ?? null;
      if (there !== button) this.element.insertBefore(button, there);
    });
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      (focused.isConnected ? focused : this.#entrance())?.focus({ preventScroll: true });
    }
    this.#setTabStops();
  }

  /** Shows these pieces' names in place of the pictures that could not be painted. */
  spellOut(ids: readonly string[]): void {
    for (const [id, button] of this.#buttons) button.toggleAttribute('data-unpainted', ids.includes(id));
  }

  /** A group's stop is its focused piece, or else its selected one, or else the first that is lit. */
  #setTabStops(): void {
    const stops = new Map<string, HTMLButtonElement | undefined>();
    const hasFocus = ({ id, group }: Piece) => group && this.#buttons.get(id) === document.activeElement;
    for (const piece of [
      ...this.#pieces.filter(({ lit }) => lit).toReversed(),
      ...this.#pieces.filter(({ selected }) => selected),
      ...this.#pieces.filter(hasFocus),
    ])
      stops.set(piece.group ?? piece.id, this.#buttons.get(piece.id));
    const reached = stops.size > 0 ? [...stops.values()] : [this.#entrance()];
    for (const button of this.#buttons.values()) button.tabIndex = reached.includes(button) ? 0 : -1;
  }

  #entrance(): HTMLButtonElement | undefined {
    const piece =
      this.#pieces.find(({ lit }) => lit) ?? this.#pieces.find(({ tappable }) => tappable) ?? this.#pieces[0];
    return piece && this.#buttons.get(piece.id);
  }

  #create(id: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.type = 'button';
    button.dataset.piece = id;
    button.addEventListener('click', () => {
      if (this.#pieces.some((piece) => piece.id === id && piece.tappable)) this.#gestures.tap(id);
    });
    button.addEventListener('keydown', (event) => this.#steer(id, event));
    this.#buttons.set(id, button);
    return button;
  }

  #steer(id: string, event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const from = this.#pieces.find((piece) => piece.id === id);
    if (!direction || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const among = event.shiftKey
      ? this.#pieces.filter((piece) => from.targets?.includes(piece.id))
      : this.#pieces;
    const fellows = among.filter(({ group }) => !event.shiftKey && group && group === from.group);
    const next = neighbour(fellows, from, direction) ?? neighbour(among, from, direction);
    if (next && event.shiftKey) this.#gestures.drop(id, next.id);
    else if (next) this.#buttons.get(next.id)?.focus();
  }
}
