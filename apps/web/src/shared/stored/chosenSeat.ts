// Which seat this tab has open. It outlasts a reload and nothing else, since whoever comes next may be another person.
import { keep, recall } from './storage.ts';

interface ChosenSeat {
  readonly code: string;
  /** Empty for someone who has yet to join. */
  readonly token: string;
  /** Someone said who they are, so no other seat of this browser may be opened in its place. */
  readonly isAnswer: boolean;
}

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
let chosen = (arrival?.type === 'reload' ? recall('seat', 'sessionStorage') : undefined) as
  | ChosenSeat
  | null
  | undefined;

export function chosenSeatAt(code: string): ChosenSeat | undefined {
  return chosen?.code === code ? chosen : undefined;
}

export function chooseSeat(seat: ChosenSeat | undefined): void {
  chosen = seat;
  keep('seat', seat ?? null, 'sessionStorage');
}
