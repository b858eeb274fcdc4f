// One guest's way from an invitation to their first moves, and back to the table later.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { BrowserContext } from '@playwright/test';
import type { RemoteTable } from '../../packages/client/src/index.ts';
import { at, type Move } from '../../packages/engine/src/index.ts';
import { DIST } from '../harness/facedown.ts';
import type { SlowLink } from './slow-link.ts';
import { Tab } from './tab.ts';

export const SLOWDOWN = 4;
/** From when the form shows until Join is tapped. */
export const TYPING_MS = 3000;
/** Longer than a second tap is taken for part of a double tap. */
const THINKING_MS = 500;
const GUEST = 'Dina';

export interface Setting {
  /** The server itself, for the other players. */
  readonly url: string;
  /** The server by way of the slow link. */
  readonly site: string;
  readonly link: SlowLink;
  readonly context: BrowserContext;
}

/** In ms, but for the last. */
export interface Visit {
  readonly invitation: number;
  readonly joined: number;
  readonly first: number;
  /** Routines has no discard. */
  readonly discard: number | undefined;
  readonly returned: number;
  readonly reconnected: number;
  readonly slowdown: number;
}

function until(table: RemoteTable, isSo: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isSo()) return;
      stop();
      resolve();
    };
    const stop = table.onChange(look);
    look();
  });
}

/** What begins a turn: a draw from the stock or, in Routines, a card that can be played. */
function openerIn(table: RemoteTable): Move | undefined {
  return table
    .legalMoves()
    .find((move) => ['draw', 'play'].includes(move.type) && Reflect.get(move, 'from') !== 'discard');
}

/** Plays every seat, with moves that end a turn soonest, until the guest's turn begins. */
async function playUpToTurn(guest: RemoteTable, others: readonly RemoteTable[]): Promise<void> {
  const tables = [...others, guest];
  while (!openerIn(guest)) {
    const mover = tables.find((table) => table.legalMoves().length > 0);
    if (!mover) throw new Error('Nobody can move.');
    const { step } = mover;
    const moves = mover.legalMoves();
    const ending = ['discard', 'decline', 'keep'].flatMap((type) =>
      moves.filter((move) => move.type === type),
    );
    await mover.move(ending[0] ?? openerIn(mover) ?? at(moves, 0));
    await Promise.all(tables.map((table) => until(table, () => table.step > step)));
  }
}

async function untilStill(tab: Tab, step: number): Promise<void> {
  await tab.page.locator(`[data-step="${step}"] .stage-canvas:not([data-moving])`).waitFor();
  await pause(THINKING_MS);
}

async function timeMotion(tab: Tab, selector: string): Promise<number> {
  const tapped = await tab.tap(await tab.find(selector));
  return (await tab.timeOf('motion')) - tapped;
}

async function select(tab: Tab, step: number, selector: string): Promise<void> {
  if (await tab.page.locator(selector).first().getAttribute('aria-pressed')) return;
  await tab.tap(await tab.find(selector));
  await untilStill(tab, step);
}

async function timeMoves(tab: Tab, guest: RemoteTable): Promise<Pick<Visit, 'first' | 'discard'>> {
  const { step, game } = guest;
  await untilStill(tab, step);
  if (game.id === 'routines') {
    const { card, cell } = openerIn(guest) as { card?: string; cell?: number };
    if (card) await select(tab, step, `[data-piece="hand-${card}-0"]`);
    const target = card ? `[data-piece="cell-${cell}"]` : '[data-action="draw"]';
    return { first: await timeMotion(tab, target), discard: undefined };
  }
  const first = await timeMotion(tab, '[data-piece="stock"]');
  await untilStill(tab, step + 1);
  if (game.id === 'thwart') await select(tab, step + 1, '[data-piece^="hand-"][aria-disabled="false"]');
  return { first, discard: await timeMotion(tab, '[data-action^="discard"]') };
}

/** At a table of four, whose host deals as soon as the guest is there. */
export async function visit(game: string, { url, site, link, context }: Setting): Promise<Visit> {
  // The build's own client, since it may be another version than this checkout.
  const { createTable, joinTable } = (await import(
    pathToFileURL(join(DIST, 'node', 'client.js')).href
  )) as typeof import('../../packages/client/src/index.ts');
  const host = await createTable(url, { game, name: 'Ada' });
  const { code } = host;
  const others = [
    host,
    await joinTable(url, code, { name: 'Bo' }),
    await joinTable(url, code, { name: 'Cy' }),
  ];
  const hasCome = (): boolean => host.table.members.some(({ name, away }) => name === GUEST && !away);
  const dealt = until(host, hasCome).then(() => host.start());

  const tab = await Tab.open(context, `${site}/t/${code}`, SLOWDOWN);
  const invitation = await tab.timeOf('form');
  const typed = pause(TYPING_MS);
  await tab.page.keyboard.type(GUEST, { delay: 250 });
  const button = await tab.find('[data-testid="submit-name"]');
  await typed;
  const tapped = await tab.tap(button);
  const joined = (await tab.timeOf('drawn')) - tapped;
  await dealt;

  const token = await tab.page.evaluate<string>("JSON.parse(localStorage['facedown.places'])[0].token");
  const guest = await joinTable(url, code, { token });
  await playUpToTurn(guest, others);
  const moves = await timeMoves(tab, guest);
  await guest.close();
  await tab.page.close();
  link.hangUp();

  const again = await Tab.open(context, `${site}/t/${code}`, SLOWDOWN);
  const [returned, reconnected] = [await again.timeOf('drawn'), await again.timeOf('connected')];
  const slowdown = await again.measureSlowdown();
  await Promise.all(others.map((table) => table.close()));
  return { invitation, joined, ...moves, returned, reconnected, slowdown };
}
