import { NOBODY } from '@facedown/engine';
import { emptyTable, isSeated, TABLE_FORMAT, type Member, type TableState } from './state.ts';

type Format1Member = Omit<Member, 'move' | 'joiningAs' | 'trust' | 'asksFor'> & { readonly nextPass: string };

/** The first format has no number. */
type Format1 = Pick<TableState, 'watchKey' | 'seed' | 'game' | 'host' | 'match' | 'nextMember'> & {
  readonly format?: undefined;
  readonly members: readonly Format1Member[];
};

export type StoredTable = TableState | Format1;

/** A stored table in the present format. `now` starts the life of any seat link that had none. */
export function upgraded(stored: StoredTable, now: number): TableState {
  if (stored.format === TABLE_FORMAT) return stored;
  if (stored.format !== undefined) throw new RangeError('The table was stored by a newer Facedown.');
  // It did not say who dealt, so whoever has had a seat counts as dealt in by the host.
  const hasSat = ({ id, played }: Format1Member): boolean => played > 0 || isSeated(stored, id);
  // Nor did it say who had sat there. Only a table that has lost no member is known to be one person's.
  const others = stored.members.filter(({ id, bot, gone }) => id !== stored.host && (!bot || gone));
  const isWhole = stored.members.length === stored.nextMember;
  return {
    ...emptyTable(stored.game, stored),
    ...stored,
    format: TABLE_FORMAT,
    lone: stored.host === 0 && isWhole && others.length === 0,
    members: stored.members.map((member) => {
      const { nextPass, ...kept } = member;
      return {
        ...kept,
        move: nextPass ? { links: [nextPass], offeredAt: now, claim: '' } : null,
        joiningAs: '',
        trust: !member.bot && hasSat(member) ? 'dealt' : 'none',
        asksFor: NOBODY,
      };
    }),
  };
}
