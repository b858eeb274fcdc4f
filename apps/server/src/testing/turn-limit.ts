import type { TableState } from '@facedown/table';
import type { Database } from '../storage/rows.ts';

/** Moves the end of a sleeping relaxed table's turn. The shortest real limit is an hour, which a real process cannot skip. */
export async function endTurnAt(sql: Database['sql'], code: string, endsAt: number): Promise<void> {
  const row = await sql
    .selectFrom('tables')
    .select('state')
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
  const state = JSON.stringify({
    ...(JSON.parse(row.state) as TableState),
    turnLimit: { endsAt, warnsAt: 0 },
  });
  await sql.updateTable('tables').set({ state, due_at: endsAt }).where('code', '=', code).execute();
}
