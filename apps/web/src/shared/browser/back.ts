import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Back closes what lies over the page. For that, the history gets a second entry with the page's address. It stays
 * when a sheet is closed in another way, since taking it out would race with the next sheet or page, and Back then
 * passes over it.
 */
const closers: { current: (() => void) | undefined }[] = [];
/** The page's path, while the history stands at its second entry. */
let heldPath: string | undefined;

export function isOnExtraEntry(): boolean {
  return (history.state as { sheet?: boolean } | null)?.sheet === true;
}

/** Call whenever the history has moved. */
export function noteEntry(): void {
  heldPath = isOnExtraEntry() ? location.pathname : undefined;
}

function addEntry(): void {
  if (!isOnExtraEntry()) history.pushState({ ...history.state, sheet: true }, '');
  noteEntry();
}

/** Call at a `popstate`. True if it only left the second entry, and has been dealt with. */
export function closedByBack(): boolean {
  if (heldPath !== location.pathname || location.hash) return false;
  noteEntry();
  const top = closers.at(-1);
  if (!top) history.back();
  else if (closers.length > 1 || !top.current) addEntry();
  top?.current?.();
  return true;
}

/** While `open`, Back calls `close` and stays on the page. */
export function useBack(close: (() => void) | undefined, { open }: { readonly open: boolean }): void {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    closers.push(closer);
    addEntry();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [open]);
}
