import type { Locator, Page } from '@playwright/test';
import type { Traits, Visitor } from '../rig/visitor.ts';
import { axeViolations } from './inspection.ts';
import { expect, expectToast, openSeat, test } from './test.ts';

const SMALL = { viewport: { width: 320, height: 480 } };
const SIDEWAYS = { viewport: { width: 568, height: 280 } };

const plain = (text: string) => text.replace(/[\u2066-\u2069]/g, '').toLowerCase();

async function prefer({ page }: Visitor, preferences: object): Promise<void> {
  await page.addInitScript(
    (wanted) => {
      for (const [key, value] of Object.entries(wanted))
        localStorage.setItem(`facedown.${key}`, String(value));
    },
    { botPaceMs: 0, ...preferences },
  );
}

/** The words in front: those of an open sheet, or else the dock's. */
function instructionOn(page: Page): Locator {
  return page.locator(
    'dialog[open] .instruction:has(strong), .board:not([data-busy], :has(dialog[open])) .instruction:has(strong)',
  );
}

/** The one button whose name has all that the instruction stresses. A name that is, or begins with, those words comes first. */
async function targetOf(page: Page, instruction: Locator): Promise<Locator> {
  const stressed = (await instruction.locator('strong').allInnerTexts()).map(plain);
  const sheet = page.getByRole('dialog');
  const scope = (await sheet.count()) > 0 ? sheet : page.getByRole('main');
  const buttons = scope.getByRole('button', { disabled: false });
  const names = await buttons.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  const matching = (holds: (name: string) => boolean) =>
    names.flatMap((name, index) => (holds(plain(name)) ? [index] : []));
  const found = [
    matching((name) => name === stressed.join(' ')),
    matching((name) => name.startsWith(stressed.join(' '))),
    matching((name) => stressed.every((part) => name.includes(part))),
  ].find((indices) => indices.length > 0);
  expect(found, `${stressed} among ${names.join(' | ')}`).toHaveLength(1);
  return buttons.nth(found[0]);
}

/** Runs in the page. The instruction is whole, in sight and clear of every button, and one mark is on the target. */
function sightFaults(target: Element): string[] {
  const scope = target.closest('dialog') ?? document;
  const instruction = scope.querySelector('.instruction');
  const [words, asked] = [instruction.getBoundingClientRect(), target.getBoundingClientRect()];
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isInSight = ({ left, top, right, bottom }: DOMRect) =>
    Math.min(left, top) >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  const others = scope === document ? [...document.querySelectorAll('.board button')] : [target];
  const marks = [...scope.querySelectorAll('.asked')].filter((each) => each.checkVisibility());
  const isMarked =
    marks.length === 1
      ? overlap(marks[0].getBoundingClientRect(), asked)
      : getComputedStyle(target, '::after').content === '""';
  return [
    !isInSight(words) && 'the words are out of sight',
    !isInSight(asked) && 'the target is out of sight',
    others.some((each) => overlap(words, each.getBoundingClientRect())) && 'the words cover a button',
    !isMarked && 'the target is not marked',
  ].flatMap((fault) => (fault ? [`${fault}: ${instruction.textContent}`] : []));
}

type Press = (page: Page, target: Locator) => Promise<void>;

/** A finger lands on the canvas, under the button that names a card. */
const byFinger: Press = async (page, target) => {
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
};

const byKeyboard: Press = async (page, target) => {
  for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(15);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
};

/** Does as the words say, so many times or until the winner is shown. */
async function follow(visitor: Visitor, press: Press, times = Infinity): Promise<number> {
  const { page } = visitor;
  const [instruction, winner] = [instructionOn(page), visitor.sheet('winner')];
  await visitor.seesTable();
  for (let taps = 0; taps < times; taps++) {
    await instruction.or(winner).waitFor();
    if (await winner.isVisible()) return taps;
    const words = await instruction.innerText();
    const target = await targetOf(page, instruction);
    await expect.poll(() => target.evaluate(sightFaults)).toEqual([]);
    await press(page, target);
    await expect(instruction.filter({ hasText: words })).toHaveCount(0);
    await expect(page.locator('.instruction em')).toHaveCount(0);
  }
  return times;
}

const WAYS: [name: string, how: string, Traits, Press, preferences?: object][] = [
  ['Golf', 'on a small phone', { context: SMALL }, byFinger],
  ['سكرو', 'sideways in Arabic', { language: 'ar', context: SIDEWAYS }, byFinger],
  ['Thwart', 'in large mode', { large: true, context: SMALL }, byFinger],
  ['Routines', 'by keyboard, confirming each move', { context: SMALL }, byKeyboard, { confirm: true }],
];

if (process.env.TEST_SAMPLE === 'all') {
  for (const name of ['جولف', 'سكرو', 'ثوارت', 'روتين'])
    WAYS.push([name, 'in Arabic and large mode', { language: 'ar', large: true, context: SMALL }, byFinger]);
  for (const name of ['Golf', 'Skru', 'Routines'])
    WAYS.push([name, 'in large mode', { large: true, context: SMALL }, byFinger]);
  for (const name of ['Golf', 'Skru', 'Thwart', 'Routines'])
    WAYS.push([name, 'sideways in large mode', { large: true, context: SIDEWAYS }, byFinger]);
}

for (const [name, how, traits, press, preferences] of WAYS) {
  test(`the lesson of ${name} is won by following its words, ${how}`, async ({ visit }) => {
    const ada = await visit(traits);
    await prefer(ada, preferences);
    await ada.page.goto('./');
    await ada.page.getByRole('link', { name }).click();
    expect(await follow(ada, press)).toBeGreaterThan(9);
    await expect(ada.sheet('winner').getByRole('heading', { level: 2 })).toHaveText(/You win!|لقد فزت!/);
    await expect(ada.sheet('winner').getByRole('status')).toBeInViewport({ ratio: 1 });
    await ada.page.getByRole('button', { name: /Play a real match|العب مباراة حقيقية/ }).click();
    await ada.page.locator('[data-practice] [data-board]').waitFor();
  });
}

test('a wrong tap is refused with the instruction, and the lesson can be left', async ({ visit }) => {
  const ada = await visit();
  const { page } = ada;
  await page.goto('./');
  await ada.id('about-golf6').click();
  await ada.id('variant-golf9').click();
  await page.getByRole('button', { name: 'Learn by playing' }).click();
  await follow(ada, byFinger, 1);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lesson: Six-card Golf');
  await byFinger(page, page.getByRole('button', { name: 'Your row 2, column 3' }));
  await expect(page.getByRole('status')).toHaveText('Not that one. Tap your row 1, column 1.');
  await expect(ada.board).toHaveAttribute('data-step', '0');
  expect(await axeViolations(ada)).toEqual([]);
  await follow(ada, byFinger, 1);
  await expect(ada.board).toHaveAttribute('data-step', '1');
  await page.getByRole('button', { name: 'Leave the lesson' }).click();
  await ada.screen('home').waitFor();
});

test('a guest learns in the lobby, stays present, and is called back by whatever the host does', async ({
  visit,
  api,
}) => {
  const ada = await visit();
  await prefer(ada, {});
  const host = await api.create('golf6');
  const seat = await api.join(host.code, 'Ada');
  await seat.close();
  await openSeat(ada, seat);
  const isAway = () => host.table.members.find(({ id }) => id === seat.member).away;
  await expect.poll(isAway).toBe(false);
  const absences = [];
  const stopNoting = host.onChange(() => isAway() && absences.push(host.table));
  async function learn(title: string): Promise<void> {
    await ada.page.getByRole('button', { name: 'Learn while you wait' }).click();
    await follow(ada, byFinger, 2);
    await expect(ada.page.getByRole('heading', { level: 1 })).toHaveText(`Lesson: ${title}`);
  }

  await learn('Six-card Golf');
  await host.command({ type: 'chooseGame', game: 'skru' });
  await ada.screen('lobby').waitFor();
  await expectToast(ada, 'The host chose another game.');

  await learn('Skru');
  await ada.page.goBack();
  await ada.screen('lobby').waitFor();

  await learn('Skru');
  await host.start();
  await ada.screen('play').waitFor();
  await expectToast(ada, 'The real match has begun!');
  const step = host.step;
  await ada.action('end-look').click();
  await expect.poll(() => host.step).toBe(step + 1);
  expect(absences).toEqual([]);
  stopNoting();
  await expect.poll(() => ada.page.workers().length).toBe(0);
});

test('a guest who is removed during a lesson is told', async ({ visit, api }) => {
  const ada = await visit();
  const host = await api.create('routines');
  const seat = await api.join(host.code, 'Ada');
  await openSeat(ada, seat);
  await ada.page.getByRole('button', { name: 'Learn while you wait' }).click();
  await ada.seesTable();
  await host.command({ type: 'remove', member: seat.member });
  await expect(ada.id('error')).toHaveText('The host removed you from this table.');
});
