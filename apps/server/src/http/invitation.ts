import type { Invitation } from '@facedown/client/routes';
import { phaseOf } from '@facedown/table';
import { peek } from '../storage/peek.ts';
import type { Database } from '../storage/rows.ts';

/**
 * Built up field by field, from what joining would show. `closed` if the table is locked, since the code then shows
 * nobody anything. It wakes no table. Whoever calls it must count a guess at the code.
 */
export async function invitationTo(
  database: Database,
  code: string,
): Promise<Invitation | 'closed' | undefined> {
  const state = (await peek(database, code))?.state;
  if (!state) return undefined;
  if (state.settings.locked) return 'closed';
  const members = state.members.filter(({ gone }) => !gone);
  return {
    host: members.find(({ id }) => id === state.host)?.name ?? '',
    game: state.game,
    title: state.settings.title,
    company: members.map(({ id, name, bot }) => ({ id, name, isBot: !!bot })),
    isPlaying: phaseOf(state) === 'playing',
  };
}
