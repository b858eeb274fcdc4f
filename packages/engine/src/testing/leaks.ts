import { eventsFor, viewOf, type Game, type GameTypes } from '../game.ts';
import { at } from '../lists.ts';
import type { Position } from '../match.ts';
import { canonical } from '../hash.ts';
import { replay } from '../replay.ts';
import { seededRng } from '../rng.ts';
import type { Seat } from '../seats.ts';
import type { Played } from '../selfplay.ts';
import { disguise } from './disguise.ts';
import type { TestSpec } from './spec.ts';

export interface Comparison {
  /** The first step at which the viewer could tell the match from its twin, with what they saw in each. */
  readonly leak?: { readonly step: number; readonly real: string; readonly twin: string };
  /** The share of steps at which the twin's hidden state really was different. */
  readonly disguised: number;
}

function perceived<K extends GameTypes>(
  game: Game<K>,
  position: Position<K>,
  viewer: Seat | undefined,
): string {
  const { state, events, waiting, result } = position;
  return JSON.stringify({
    ...viewOf(game, state, viewer),
    events: eventsFor(events, viewer),
    waiting,
    result,
  });
}

/** Replays a match beside its twin, and compares all that one viewer sees and hears. */
export function compareWithTwin<K extends GameTypes>(
  testSpec: TestSpec<K>,
  played: Played<K>,
  viewer: Seat | undefined,
): Comparison {
  const twin = disguise(testSpec, viewer, seededRng(`${played.header.shuffle.serverSeed}:${viewer}`));
  let differing = 0;
  for (const position of replay(twin, played.header, played.steps)) {
    const real = perceived(testSpec.game, at(played.positions, position.step), viewer);
    const other = perceived(twin, position, viewer);
    if (real !== other) return { leak: { step: position.step, real, twin: other }, disguised: 1 };
    if (canonical(position.state.real) !== canonical(position.state.shown)) differing++;
  }
  return { disguised: differing / played.positions.length };
}
