import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives an element the first of these font sizes at which it is no higher than `height`, or else the last. */
export function useFittedText<Box extends HTMLElement>(
  text: string,
  height: number,
  sizes: readonly number[],
) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const element = box.current;
      if (!element) return;
      for (const size of sizes) {
        element.style.fontSize = `${size}px`;
        if (element.offsetHeight <= height) return;
      }
    }
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  }, [text]);
  return box;
}
