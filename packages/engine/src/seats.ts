/** A place at the table, counted clockwise from 0. */
export type Seat = number;

/** Stands for "no seat" in views, whose fields are never absent. */
export const NOBODY = -1;

export function allSeats(seatCount: number): Seat[] {
  // Every move needs this, and `Array.from` takes ten times as long.
  const seats: Seat[] = [];
  for (let seat = 0; seat < seatCount; seat++) seats.push(seat);
  return seats;
}

export function leftOf(seat: Seat, seatCount: number): Seat {
  return (seat + 1) % seatCount;
}

/** Every seat once, clockwise, starting with `first`. */
export function clockwiseFrom(first: Seat, seatCount: number): Seat[] {
  return allSeats(seatCount).map((offset) => (first + offset) % seatCount);
}

/** The seats that share the best total. */
export function bestSeats(totals: readonly number[], best: 'lowest' | 'highest'): Seat[] {
  const mark = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  return allSeats(totals.length).filter((seat) => totals[seat] === mark);
}
