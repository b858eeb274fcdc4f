// The formats in which a table has been stored, and the way from each to the present one.
import { LEVELS, NOBODY } from '@facedown/engine';
import * as z from 'zod/mini';
import { isCallLink } from './call-link.ts';
import { BOT_NAMES } from './members.ts';
import { emptyTable, isSeated, TABLE_FORMAT, type TableState } from './state.ts';

function withTokenHash<T extends { pass: string }>({ pass, ...rest }: T) {
  return { ...rest, tokenHash: pass };
}

/** A function, so that a page which imports this package builds no schema. */
function shapes() {
  const [text, whole, flag] = [z.string(), z.int(), z.boolean()];
  const standing = { name: text, played: whole, wins: whole };
  const member = {
    ...standing,
    id: whole,
    bot: z.enum([...LEVELS, '']),
    sitsOut: flag,
    gone: flag,
    muted: flag,
  };
  const match = { id: text, seats: z.array(whole), over: flag };
  const table = {
    watchKey: text,
    nextMember: whole,
    host: whole,
    game: text,
    options: z.record(text, z.record(text, z.union([text, z.number(), flag]))),
    settings: z.object({
      turnSeconds: whole,
      locked: flag,
      spectatorChat: flag,
      hints: z.enum(['solo', 'on', 'off']),
    }),
    paused: flag,
    seed: text,
    matches: whole,
    replays: z.array(z.object({ id: text, game: text, match: whole })),
  };
  const first = z.object({
    ...table,
    members: z.array(z.object({ ...member, pass: text, nextPass: text })),
    match: z.nullable(z.object(match)),
  });
  // The second differs from the third only in two names.
  const holders = z.array(z.pipe(z.looseObject({ pass: text }), z.transform(withTokenHash)));
  const second = z.looseObject({
    members: holders,
    pendingJoins: holders,
    hostClaims: holders,
    lostPasses: holders,
  });
  const thirdMember = z.strictObject({
    ...member,
    tokenHash: text,
    move: z.nullable(z.object({ links: z.array(text), offeredAt: z.number(), claim: text })),
    joiningAs: text,
    trust: z.enum(['none', 'met', 'dealt']),
    asksFor: whole,
  });
  const third = z.strictObject({
    ...table,
    format: whole,
    members: z.array(thirdMember),
    pendingJoins: z.array(z.object({ tokenHash: text, name: text })),
    departed: z.array(z.object(standing)),
    hostClaims: z.array(z.object({ tokenHash: text, member: whole, name: text, trusted: z.array(whole) })),
    lostTokens: z.array(
      z.object({ tokenHash: text, why: z.enum(['removed', 'left', 'moved', 'handed-over', 'reclaimed']) }),
    ),
    lone: flag,
    chosenMembers: z.record(text, z.record(text, whole)),
    pausedClockMs: z.number(),
    match: z.nullable(z.strictObject({ ...match, heldFrom: z.optional(z.array(whole)) })),
  });
  const fourth = z.extend(third, {
    members: z.array(
      z.extend(thirdMember, { hasRecord: flag, joinedAt: z.number(), namesake: whole, claims: whole }),
    ),
    departed: z.array(z.object({ ...standing, id: whole })),
    aliases: z.record(text, whole),
    settings: z.extend(table.settings, { title: text, pace: z.enum(['live', 'relaxed']), turnHours: whole }),
    turnLimit: z.nullable(z.object({ endsAt: z.number(), warnsAt: z.number() })),
    chatPublicFrom: whole,
    season: whole,
    matchesBeforeSeason: whole,
  });
  const fifth: z.ZodMiniType<TableState> = z.extend(fourth, {
    format: z.literal(TABLE_FORMAT),
    settings: z.extend(fourth.shape.settings, { callLink: text.check(z.refine(isCallLink)), showCode: flag }),
    sharedReplay: z.nullable(
      z.object({
        match: whole,
        step: whole,
        viewpoint: z.union([whole, z.enum(['spectator', 'all'])]),
        startedAt: z.number(),
        movedAt: z.number(),
      }),
    ),
  });
  // The first format has no number.
  return { numbered: z.object({ format: z.optional(z.int()) }), first, second, third, fourth, fifth };
}

let built: ReturnType<typeof shapes> | undefined;

type Format1 = z.infer<ReturnType<typeof shapes>['first']>;
type Format3 = z.infer<ReturnType<typeof shapes>['third']>;
type Format4 = z.infer<ReturnType<typeof shapes>['fourth']>;

function parsed<T>(shape: z.ZodMiniType<T>, data: unknown): T {
  const result = shape.safeParse(data);
  if (result.success) return result.data;
  throw new TypeError(`The stored table is malformed at "${result.error.issues[0]?.path.join('.')}".`);
}

/** `now` starts the life of a seat link, which had no end in this format. */
function fromFormat1(stored: Format1, now: number): Format3 {
  // It did not say who had sat there. Only a table that has lost no member is known to be one person's.
  const others = stored.members.filter(({ id, bot, gone }) => id !== stored.host && (!bot || gone));
  const isWhole = stored.members.length === stored.nextMember;
  return {
    ...stored,
    format: 3,
    pendingJoins: [],
    departed: [],
    hostClaims: [],
    lostTokens: [],
    chosenMembers: {},
    pausedClockMs: 0,
    lone: stored.host === 0 && isWhole && others.length === 0,
    members: stored.members.map(({ nextPass, ...member }) => ({
      ...withTokenHash(member),
      move: nextPass ? { links: [nextPass], offeredAt: now, claim: '' } : null,
      joiningAs: '',
      // Nor did it say who dealt, so whoever has had a seat counts as dealt in by the host.
      trust: !member.bot && (member.played > 0 || isSeated(stored, member.id)) ? 'dealt' : 'none',
      asksFor: NOBODY,
    })),
  };
}

/** Those who left had no ids. They are found again in the table's matches: see `earlier-matches.ts`. */
function fromFormat3(stored: Format3): TableState {
  const empty = emptyTable(stored.game, stored);
  return {
    ...empty,
    ...stored,
    format: TABLE_FORMAT,
    settings: { ...empty.settings, ...stored.settings },
    departed: [],
    members: stored.members.map((member) => {
      const isPerson = !member.bot || (member.gone && !BOT_NAMES.includes(member.name));
      const hasRecord = isPerson && (member.played > 0 || isSeated(stored, member.id));
      return { ...member, hasRecord, joinedAt: 0, namesake: NOBODY, claims: NOBODY };
    }),
  };
}

function fromFormat4(stored: Format4): TableState {
  const empty = emptyTable(stored.game, stored);
  return { ...empty, ...stored, format: TABLE_FORMAT, settings: { ...empty.settings, ...stored.settings } };
}

/**
 * A stored table of any format, checked, in the present one. Throws a `TypeError` or a `RangeError` if it cannot be.
 * `isUpgraded` says that it is from before tables kept a history.
 */
export function readTable(data: unknown, now: number): { state: TableState; isUpgraded: boolean } {
  built ??= shapes();
  const { numbered, first, second, third, fourth, fifth } = built;
  const upgraded = (state: Format3) => ({ state: fromFormat3(state), isUpgraded: true });
  const { format } = parsed(numbered, data);
  if (format === undefined) return upgraded(fromFormat1(parsed(first, data), now));
  if (format > TABLE_FORMAT) throw new RangeError('The table was stored by a newer Facedown.');
  if (format === 3) return upgraded(parsed(third, data));
  if (format === 4) return { state: fromFormat4(parsed(fourth, data)), isUpgraded: false };
  if (format !== 2) return { state: parsed(fifth, data), isUpgraded: false };
  const { lostPasses, ...rest } = parsed(second, data);
  return upgraded(parsed(third, { ...rest, lostTokens: lostPasses }));
}
