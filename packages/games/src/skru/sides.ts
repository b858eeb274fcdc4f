import { allSeats, type Seat } from '@facedown/engine';

interface TeamRules {
  readonly teams?: boolean;
}

/** In teams, two sides sit in alternate seats. Otherwise each player is a side of their own. */
export function sideOf({ teams }: TeamRules, seat: Seat): number {
  return teams ? seat % 2 : seat;
}

export function areOpponents(rules: TeamRules, one: Seat, other: Seat): boolean {
  return sideOf(rules, one) !== sideOf(rules, other);
}

/** Each seat's side, or nothing without teams. */
export function sidesFor(rules: TeamRules, seatCount: number): number[] | undefined {
  return rules.teams ? allSeats(seatCount).map((seat) => sideOf(rules, seat)) : undefined;
}
