import assert from 'node:assert/strict';
import { allSeats, at, canonical, replay, viewOf } from '@facedown/engine';
import type { Game, MatchHeader, Move, Result, Seat, Step, View } from '@facedown/engine';
import type { Query } from './stored.ts';

export interface Sent {
  readonly seat: Seat;
  readonly move: Move;
  answer: 'none' | 'made' | 'refused';
}

function storedSteps(query: Query, id: string): Step[] {
  const rows = query<{ number: number; by: 'person' | 'bot'; seat: Seat; move: string }>(
    'select number, mover as by, seat, move from steps where match_id = ? order by number',
    id,
  );
  return rows.map(({ number, by, seat, move }, index) => {
    assert.equal(number, index + 1, 'The stored steps have a gap.');
    return { by, seat, move: JSON.parse(move) as Move };
  });
}

/** What the clients of one match sent and saw, to hold against what was stored. */
export class MatchLog {
  readonly #sent: Sent[] = [];
  readonly #seen: { readonly step: number; readonly view: View }[] = [];
  /** The whole state, hidden cards and all, as the last audit found it. */
  #audited: { readonly step: number; readonly state: string } | undefined;
  /** As the last audit found it. */
  isBetweenRounds = false;
  result: Result | undefined;

  /** How many steps the last audit found. */
  get steps(): number {
    return this.#audited?.step ?? 0;
  }

  send(seat: Seat, move: Move): Sent {
    const sent: Sent = { seat, move, answer: 'none' };
    this.#sent.push(sent);
    return sent;
  }

  see(step: number, view: View): void {
    this.#seen.push({ step, view });
  }

  /** Throws if a move was lost or doubled, or a card changed. Returns how many moves are stored but unanswered. */
  audit(query: Query, game: Game, id: string): number {
    const { header } = at(query<{ header: string }>('select header from matches where id = ?', id), 0);
    const steps = storedSteps(query, id);
    const positions = [...replay(game, JSON.parse(header) as MatchHeader, steps)];

    for (const { step, view } of this.#seen.splice(0)) {
      assert.ok(step < positions.length, `${game.id}: step ${step} was shown, and is not stored.`);
      const stored = viewOf(game, at(positions, step).state, view.own?.seat);
      assert.equal(canonical(view), canonical(stored), `${game.id}: step ${step} is not what was shown.`);
    }
    if (this.#audited) {
      const { step, state } = this.#audited;
      assert.equal(canonical(positions[step]?.state), state, `${game.id}: hidden cards have changed.`);
    }
    const last = at(positions, steps.length);
    this.#audited = { step: steps.length, state: canonical(last.state) };
    this.isBetweenRounds = game.progress(game.shared(last.state)).between;
    this.result = last.result;

    let unanswered = 0;
    for (const seat of allSeats(game.seats.max)) {
      const stored = steps.flatMap((step) => (step.by === 'person' && step.seat === seat ? [step.move] : []));
      const sent = this.#sent.filter((each) => each.seat === seat && each.answer !== 'refused');
      // Only a move that has had no answer may or may not be there.
      if (sent.at(-1)?.answer === 'none') {
        if (stored.length < sent.length) sent.pop();
        else unanswered++;
      }
      assert.equal(
        canonical(stored),
        canonical(sent.map(({ move }) => game.readMove(move))),
        `${game.id}: the stored moves of seat ${seat} are not those that it made.`,
      );
    }
    return unanswered;
  }
}
