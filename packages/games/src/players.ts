import { at, type Seat } from '@facedown/engine';

interface Seated {
  readonly players: readonly { readonly ready: boolean }[];
  /** What must happen by itself before anyone moves again. */
  readonly due: unknown;
}

export function withPlayer<S extends Seated>(state: S, seat: Seat, change: Partial<S['players'][number]>): S {
  return { ...state, players: state.players.with(seat, { ...at(state.players, seat), ...change }) };
}

/** Once every seat is ready for the next round, `deal` falls due. */
export function withReady<S extends Seated>(state: S, seat: Seat, deal: S['due']): S {
  const next = withPlayer<Seated>(state, seat, { ready: true }) as S;
  return next.players.every((player) => player.ready) ? { ...next, due: deal } : next;
}
