// Keeps what is being typed in sight when a phone's keyboard takes half of the screen.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Scrolls a pane to the part that a selector names, whenever `shown` changes or the pane is resized. */
export function useInSight(pane: RefObject<HTMLElement | null>, selector: string, shown: unknown): void {
  useLayoutEffect(() => {
    const box = pane.current;
    const part = box?.querySelector<HTMLElement>(selector);
    if (!box || !part) return undefined;
    // Not `scrollIntoView`, which would also move the page under the keyboard.
    const reveal = (): void => {
      const least = part.offsetTop + part.offsetHeight - box.clientHeight;
      box.scrollTop = Math.min(part.offsetTop, Math.max(least, box.scrollTop));
    };
    reveal();
    const resizes = new ResizeObserver(reveal);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [selector, shown]);
}

/** Tells the styles which part of the page is in sight. A phone's keyboard covers the page, and does not resize it. */
export function useVisibleArea(): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const area = visualViewport;
    if (!area) return undefined;
    const measure = (): void => {
      // A pinch also shrinks the area, and should only magnify.
      const isZoomed = area.scale > 1.01;
      style.setProperty('--visible-top', isZoomed ? '' : `${area.offsetTop}px`);
      style.setProperty('--visible-height', isZoomed ? '' : `${area.height}px`);
    };
    const listening = new AbortController();
    for (const type of ['resize', 'scroll'])
      area.addEventListener(type, measure, { signal: listening.signal });
    measure();
    return () => listening.abort();
  }, []);
}
