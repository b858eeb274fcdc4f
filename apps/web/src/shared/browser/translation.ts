import { Fragment, h, options, type ComponentChildren, type VNode } from 'preact';

type Props = { children?: ComponentChildren; 'data-system-font'?: unknown };

/** These can hold no element, or are the wrapper itself. */
const PLAIN = new Set<unknown>(['textarea', 'option', 'font']);

/** Translators use this element too, so it disturbs the styles no more than they do. */
function Text({ text }: { readonly text: string }) {
  return h('font', { key: text }, text);
}

function wrapped(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const text = typeof child === 'string' || typeof child === 'number' ? String(child) : '';
  return text ? h(Text, { text }) : child;
}

function wrapText({ type, props }: VNode<Props>): void {
  const holdsText = type === Fragment || (typeof type === 'string' && !PLAIN.has(type));
  if (holdsText && !props['data-system-font']) props.children = wrapped(props.children);
}

/** The app itself neither uses `font` nor replaces a text node in one step. */
function isTranslation({ addedNodes: [added], removedNodes: [removed] }: MutationRecord): boolean {
  return added?.nodeName === 'FONT' || (!!added && removed?.nodeName === '#text');
}

/**
 * A browser that translates the page replaces its text nodes, and Preact goes on updating the old ones. At the
 * first sign of that, `redraw` builds the page afresh, with each text in an element that is replaced when it changes.
 */
export function surviveTranslation(root: Element, redraw: () => void): void {
  new MutationObserver((records, observer) => {
    if (!records.some(isTranslation)) return;
    observer.disconnect();
    const others = options.vnode;
    options.vnode = (vnode) => {
      wrapText(vnode);
      others?.(vnode);
    };
    redraw();
  }).observe(root, { childList: true, subtree: true });
}
