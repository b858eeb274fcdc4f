import { testify } from '@facedown/client';
import { gameOf, readRecord, RecordFault, verifyRecord } from '@facedown/engine';
import type { Game, MatchRecord, Position } from '@facedown/engine';
import { games } from '../../shared/rules.ts';
import { loadRecord } from '../practice/records.ts';
import { judge, type Verdict } from './verdict.ts';
import { seenMatchOf } from './witnesses.ts';

export interface Played {
  readonly game: Game;
  readonly record: MatchRecord;
  readonly positions: readonly Position[];
}

export interface Audit {
  readonly verdict: Verdict;
  /** Nothing if the record does not replay. */
  readonly played?: Played;
}

/** Fetches a finished match, replays it, and compares it with what this browser saw. Rejects with a `Refusal`. */
export async function audit(id: string): Promise<Audit> {
  const text = await loadRecord(id);
  try {
    const record = readRecord(text);
    await games.load(record.game);
    const game = gameOf(games.loaded, record);
    const positions = verifyRecord([game], record);
    const seen = seenMatchOf(id);
    const verdict = judge(seen && { ...testify(seen.witness, game, record, positions), early: seen.early });
    return { verdict, played: { game, record, positions } };
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    return { verdict: { outcome: 'failed', findings: ['recordWrong'], steps: 0, fault: error.message } };
  }
}
