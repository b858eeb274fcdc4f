import type { Locator } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';
import type { Input } from './input.ts';

const MAX_KEYS = 60;

/** Runs in the page. Where the focus is, and the keys that lead from there towards the target, best first. */
function keysTowards(target: HTMLElement): { at: string; keys: string[] } {
  const focused = document.activeElement ?? document.body;
  const at = focused.getAttribute('data-piece') ?? '';
  if (focused === target) return { at, keys: ['Enter'] };
  if (!at || target.tabIndex >= 0) {
    const isBehind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return { at: '', keys: [isBehind ? 'Shift+Tab' : 'Tab'] };
  }
  const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
  const right = to.left + to.right - from.left - from.right;
  const down = to.top + to.bottom - from.top - from.bottom;
  const gains = Object.entries({ ArrowRight: right, ArrowLeft: -right, ArrowDown: down, ArrowUp: -down });
  return { at, keys: gains.toSorted(([, a], [, b]) => b - a).map(([key]) => key) };
}

/** Tab, the arrows and Enter. The focus is never placed by script. */
export class Keyboard implements Input {
  readonly visitor: Visitor;

  constructor(visitor: Visitor) {
    this.visitor = visitor;
  }

  async press(wanted: Locator): Promise<void> {
    const { page } = this.visitor;
    const target = await wanted.and(page.locator(':not([aria-disabled="true"])')).elementHandle();
    const trail: string[] = [];
    while (trail.length < MAX_KEYS) {
      const { at, keys } = await target.evaluate(keysTowards);
      // An arrow that led in a circle is not tried again from the same piece.
      const key = keys.find((each) => !at || !trail.includes(`${at} ${each}`)) ?? 'Tab';
      trail.push(`${at} ${key}`);
      await page.keyboard.press(key);
      if (key === 'Enter') return target.dispose();
    }
    throw new Error(`The keyboard does not reach ${wanted}: ${trail.join(', ')}`);
  }
}
