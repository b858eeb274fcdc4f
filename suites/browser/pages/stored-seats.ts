import type { Visitor } from '../rig/visitor.ts';

interface Seat {
  readonly code: string;
  readonly token: string;
  readonly member?: number;
}

/** Gives a browser these seats, stored as the first release stored them, and opens its home page. */
export async function storeSeats({ page, name }: Visitor, seats: readonly Seat[]): Promise<void> {
  const places = seats.map(({ code, token, member }) => ({
    code,
    token,
    member,
    name,
    game: 'golf6',
    company: [],
  }));
  await page.goto('./');
  await page.evaluate((values) => void Object.assign(localStorage, values), {
    'facedown.places': JSON.stringify(places),
    'facedown.name': JSON.stringify(name),
  });
  await page.reload();
}
