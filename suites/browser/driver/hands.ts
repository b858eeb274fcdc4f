import type { Locator } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';

/** One way of working the interface: a finger, a mouse or a keyboard. */
export interface Hands {
  readonly visitor: Visitor;
  /** Activates a piece on the table or a button. */
  press(target: Locator): Promise<void>;
  /** A keyboard has none. */
  drag?(from: Locator, to: Locator): Promise<void>;
}

/** Picks a card, and waits until the table shows it picked. */
export async function select(hands: Hands, card: Locator): Promise<void> {
  if ((await card.getAttribute('aria-pressed')) === 'true') return;
  await hands.press(card);
  await card.and(hands.visitor.page.locator('[aria-pressed="true"]')).waitFor();
}

/** Presses a button that asks before it acts. */
export async function pressAndAgree(hands: Hands, button: Locator): Promise<void> {
  await hands.press(button);
  await hands.press(hands.visitor.sheet('confirm').locator('[data-action="confirm"]'));
}
