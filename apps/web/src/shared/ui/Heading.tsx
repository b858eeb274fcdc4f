import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const BRAND = 'Facedown';
let shownTitle = BRAND;

interface Props {
  /** For the tab, before the product's name. */
  readonly title?: string;
  readonly children?: ComponentChildren;
}

/** A screen's one h1. It names the tab, and takes the focus that the screen before it dropped. */
export function Heading({ title, children = title }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const next = title ? `${title} · ${BRAND}` : BRAND;
    // The board may have put "your turn" in front.
    document.title = document.title.endsWith(shownTitle)
      ? document.title.slice(0, -shownTitle.length) + next
      : next;
    shownTitle = next;
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
