import { computed } from '@preact/signals';
import { Fragment, options, type ComponentChildren, type VNode } from 'preact';
import { locale, LOCALES } from '../words/locale.ts';
import { outgrowsFont } from '../words/typeface.ts';

type Props = { children?: ComponentChildren; value?: unknown; 'data-system-font'?: unknown };

/** Text between the marks of `isolate`. */
const NAME = /(\u2068[^\u2069]*\u2069)/;
/** These can hold no element. */
const PLAIN = new Set<unknown>(['input', 'textarea', 'option', 'text', 'title']);

/** In a language that the font cannot write, such as Chinese, the device's font fills in for it, and nothing is marked. */
const usesSystemFont = computed(() => outgrowsFont(LOCALES[locale.value]?.name ?? ''));

function marked(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(marked);
  if (typeof child !== 'string' || !outgrowsFont(child)) return child;
  const parts = child.split(NAME).filter(Boolean);
  // One element around them all, so that a flex box still sees one item.
  return parts.length > 1 ? <span>{parts}</span> : <span data-system-font>{child}</span>;
}

function mark({ type, props }: VNode<Props>): void {
  if (props['data-system-font']) return;
  if (PLAIN.has(type)) {
    if (outgrowsFont(String(props.children ?? props.value))) props['data-system-font'] = true;
  } else if (props.children && (typeof type === 'string' || type === Fragment)) {
    props.children = marked(props.children);
  }
}

/** Names reach the page inside any message, so they are marked for the style sheet as each element is made. */
export function lendSystemFont(): void {
  const others = options.vnode;
  options.vnode = (vnode) => {
    if (!usesSystemFont.peek()) mark(vnode);
    others?.(vnode);
  };
}
