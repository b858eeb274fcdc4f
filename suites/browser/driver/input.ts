import type { Locator } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';

/** One way of working the interface: a finger, a mouse or a keyboard. */
export interface Input {
  readonly visitor: Visitor;
  /** Activates a piece on the table or a button. */
  press(target: Locator): Promise<void>;
  /** A keyboard cannot drag. */
  drag?(from: Locator, to: Locator): Promise<void>;
}

/** Picks a card, and waits until the table shows it picked. */
export async function select(input: Input, card: Locator): Promise<void> {
  if ((await card.getAttribute('aria-pressed')) === 'true') return;
  await input.press(card);
  await card.and(input.visitor.page.locator('[aria-pressed="true"]')).waitFor();
}

/** Presses a button that asks before it acts. */
export async function pressAndConfirm(input: Input, button: Locator): Promise<void> {
  await input.press(button);
  await input.press(input.visitor.sheet('confirm').locator('[data-action="confirm"]'));
}
