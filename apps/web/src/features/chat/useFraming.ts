import type { Rect, Size } from '@facedown/renderer';
import { useLayoutEffect } from 'preact/hooks';
import { frame } from './framing.ts';

const USUAL_TEXT = 16;
const MARGIN = 4;

/** Safari and Chrome lay a keyboard over the page and may slide the page up. Others shorten the page. */
function visibleArea(): Rect {
  const view = visualViewport;
  // Someone who has pinched to zoom is moving about the page by themselves.
  if (!view || view.scale > 1.01) return { x: 0, y: 0, width: innerWidth, height: innerHeight };
  return { x: view.offsetLeft, y: view.offsetTop, width: view.width, height: view.height };
}

/** The prompt and a seat's cards, in the board's own pixels, however the board is moved or shrunk now. */
function wantedIn(board: HTMLElement, seat: number | undefined): Rect {
  const hand = [...board.querySelectorAll('[data-piece^="hand-"]')];
  const cards = hand.length > 0 ? hand : board.querySelectorAll(`[data-piece="seat-${seat}"]`);
  const results = board.querySelector('.results');
  const parts = results
    ? results.querySelectorAll('header')
    : [
        ...(seat === undefined ? [] : cards),
        ...board.querySelectorAll('.stacked .dock-prompt, .dock-prompt > *'),
      ];
  const areas = [...parts].map((part) => part.getBoundingClientRect());
  const origin = board.getBoundingClientRect();
  if (areas.length === 0) areas.push(origin);
  const scale = origin.width / board.offsetWidth;
  const [left, top] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  return {
    x: (left - origin.x) / scale - MARGIN,
    y: (top - origin.y) / scale - MARGIN,
    width: (Math.max(...areas.map(({ right }) => right)) - left) / scale + 2 * MARGIN,
    height: (Math.max(...areas.map(({ bottom }) => bottom)) - top) / scale + 2 * MARGIN,
  };
}

/**
 * While the chat's sheet is open, keeps it above any keyboard, and moves the board so that a seat's cards and the prompt
 * stay in view. The board keeps its size, so no card changes its place on it. `framing.css` applies what is set here.
 */
export function useFraming(seat: number | undefined): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    const named = new Set<string>();
    let page: Size = { width: 0, height: 0 };
    let laidOut: { readonly page: Size; readonly board: HTMLElement; readonly size: Size } | undefined;

    function set(prefix: string, values: object): void {
      for (const [name, value] of Object.entries(values)) {
        named.add(`--${prefix}-${name}`);
        root.style.setProperty(`--${prefix}-${name}`, name === 'scale' ? String(value) : `${value}px`);
      }
    }

    function arrange(): void {
      const visible = visibleArea();
      set('visible', visible);
      // The page is measured again when it is turned or grows, but not when a keyboard shortens it.
      if (page.width !== innerWidth || page.height < innerHeight)
        page = { width: innerWidth, height: innerHeight };
      const board = document.querySelector<HTMLElement>('.board');
      if (!board) {
        root.dataset.chat = visible.height < 300 ? 'alone compact' : 'alone';
        return;
      }
      if (laidOut?.board !== board || laidOut.page !== page) {
        root.dataset.chat = '';
        const size = { width: board.offsetWidth, height: board.offsetHeight + page.height - innerHeight };
        laidOut = { page, board, size };
      }
      const { size } = laidOut;
      const textScale = parseFloat(getComputedStyle(root).fontSize) / USUAL_TEXT;
      const framing = frame({ visible, page, board: size, wanted: wantedIn(board, seat), textScale });
      set('panel', framing.panel);
      set('board', { ...size, ...framing.board });
      root.dataset.chat = `framed ${framing.isBeside ? 'beside' : 'below'} ${framing.isCompact ? 'compact' : ''}`;
    }

    const listening = new AbortController();
    for (const type of ['resize', 'scroll'])
      visualViewport?.addEventListener(type, arrange, { signal: listening.signal });
    addEventListener('resize', arrange, { signal: listening.signal });
    // Cards come and go, results cover them, and a deal brings a new board.
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target }) => !(target as Element).closest?.('dialog'))) arrange();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['style'] });
    arrange();
    return () => {
      listening.abort();
      observer.disconnect();
      delete root.dataset.chat;
      for (const name of named) root.style.removeProperty(name);
    };
  }, [seat]);
}
