// What a browser has stored may come from another release, or have been cut short.
import assert from 'node:assert/strict';
import type { TableClient } from '@facedown/client';
import { at, pick, resolveOptions } from '@facedown/engine';
import { games } from '@facedown/games';
import { attemptOn, days, streakOn } from '../../../apps/web/src/features/daily/attempts.ts';
import { seenMatchOf, witnessTable } from '../../../apps/web/src/features/fairness/witnesses.ts';
import { readRecord } from '../../../apps/web/src/features/notifications/record.ts';
import { seenAt } from '../../../apps/web/src/features/play/seen.ts';
import { usualSpec } from '../../../apps/web/src/features/practice/choice.ts';
import { unfinishedPractice } from '../../../apps/web/src/features/practice/unfinished.ts';
import { allTotals, results, wasHinted } from '../../../apps/web/src/features/results/results.ts';
import { arrangement, cardOf, settle } from '../../../apps/web/src/games/thwart/local.ts';
import { isWaiting, tablesOf } from '../../../apps/web/src/shared/stored/inbox.ts';
import { people, personFor } from '../../../apps/web/src/shared/stored/people.ts';
import { keepPlace, markChatRead, places } from '../../../apps/web/src/shared/stored/places.ts';
import { keepRuleSet, ruleSets, underFreeName } from '../../../apps/web/src/shared/stored/ruleSets.ts';
import { recall } from '../../../apps/web/src/shared/stored/storage.ts';
import { mutate, mutateText } from './mutate.ts';
import type { Target } from './target.ts';

const stored = new Map<string, string>();
Object.defineProperties(globalThis, {
  localStorage: {
    value: {
      getItem: (key: string) => stored.get(key) ?? null,
      setItem: (key: string, text: string) => stored.set(key, text),
    },
  },
  caches: { value: { match: async () => new Response(stored.get('facedown.notifications')) } },
  document: { value: { hidden: false } },
});

const game = at(games, 0);
const [code, token, day, hash] = ['12345678', 'a'.repeat(22), '2030-01-02', 'a'.repeat(64)];
const outcome = { score: 12, won: true, best: 'lowest', asides: ['hint'] };
const terms = { game: game.id, rulesVersion: 1, options: game.short, levels: ['easy'], isDaily: false };
const ruleSet = { name: 'Ours', game: game.id, options: { holes: 2 } };
const news = {
  title: 'Sundays',
  phase: 'playing',
  hasPeople: true,
  isRelaxed: true,
  isClaiming: false,
  yourTurn: true,
  awaited: ['Bo'],
  claimants: ['Cy'],
  unread: 2,
  endsAt: 1,
};
const place = {
  code,
  token,
  member: 0,
  name: 'Ada',
  game: game.id,
  company: ['Bo'],
  chatRead: 3,
  person: '',
  news,
};
const witness = {
  commitment: hash,
  randomness: hash,
  spans: [{ seat: 0, from: 0, to: 4 }],
  hash,
  fields: { a: 0 },
  bots: [1],
};

/** As much of a client as the readers look at. */
const client = {
  connected: true,
  code,
  member: 0,
  step: 5,
  table: { phase: 'playing', commitment: hash, match: 1, settings: { pace: 'relaxed' } },
  frame: { step: 5, view: { shared: {}, own: { seat: 0 } }, bots: [1] },
  game: { progress: () => ({ round: 1, between: false }) },
  replays: [],
} as unknown as TableClient;

const held = { shared: { round: 1 }, own: { contract: '', hand: ['3H', 'KD', '7C'] } };

/** For each key, a sound value, and what the pages do with whatever is there. That returns how many items were kept. */
const KEYS: Readonly<Record<string, readonly [sound: unknown, use: () => number | Promise<number>]>> = {
  places: [
    [place, { ...place, token: 'b'.repeat(22), member: 1, person: '7' }],
    () => {
      const all = places();
      for (const each of all) {
        const { awaited, claimants, title } = each.news ?? news;
        const texts = [
          each.game,
          each.name ?? '',
          each.person,
          title,
          ...each.company,
          ...awaited,
          ...claimants,
        ];
        assert.deepEqual(texts, texts.map(String));
      }
      tablesOf('', all).filter(isWaiting);
      personFor({ code, token }, 'Bo');
      markChatRead(token, 5);
      keepPlace({ code, token, game: game.id, company: [] });
      return all.length;
    },
  ],
  people: [['7', '8'], () => people().length],
  ruleSets: [
    [ruleSet],
    () => {
      const { length } = ruleSets();
      keepRuleSet(underFreeName({ ...ruleSet, options: {} }));
      return length;
    },
  ],
  'results.': [
    {
      format: 1,
      recent: [{ ...outcome, asides: [], id: 'a', slot: 'golf6', day, terms }],
      earlier: [{ terms, played: 3, won: 1, best: 8 }],
      hinted: [{ id: 'a', slot: 'golf6' }],
    },
    () => allTotals(results.read('')).length + Number(wasHinted('', 'a')),
  ],
  'daily.': [
    { format: 1, attempts: [{ day, id: 'a', outcome, hard: 9 }], runs: [{ from: 21_915, to: 21_916 }] },
    () => streakOn(days.read(''), day) + Number(!!attemptOn(days.read(''), day)),
  ],
  unfinished: [
    [{ person: '', slot: 'golf6', game: game.id, kind: '', opponents: ['Zed'] }],
    () => unfinishedPractice().length,
  ],
  [`practice..${game.id}`]: [
    { opponents: 3, level: 'hard', options: game.short },
    () => {
      const { options, players } = usualSpec(game, undefined);
      assert.doesNotThrow(() => resolveOptions(game.options, options, players.length));
      return Object.keys(options).length;
    },
  ],
  witnesses: [
    [{ table: code, match: 1, early: true, witness, replay: 'a' }],
    () => {
      const found = seenMatchOf('a');
      witnessTable(client);
      return Number(!!found);
    },
  ],
  seen: [
    [{ code, member: 0, match: 1, step: 2, round: 0, ended: 0 }],
    () => {
      const tracker = seenAt({ ...client });
      tracker.review();
      tracker.noteShown();
      return Number(!!tracker.returned.value?.seen);
    },
  ],
  arrangement: [
    { round: 1, order: ['hand-KD-0', 'hand-3H-0'], sort: 'rank', newest: 'hand-3H-0' },
    () => {
      const restored = arrangement.restore(recall('arrangement'));
      const { order } = settle(restored, { view: held } as unknown as Parameters<typeof settle>[1]);
      assert.deepEqual(order.map(cardOf).toSorted(), held.own.hand.toSorted());
      return restored.order.length;
    },
  ],
  notifications: [
    { endpoint: 'https://push.example/a', seats: [{ code, token, id: 'a', isShared: true }] },
    async () => {
      const { seats } = await readRecord('https://cards.example/');
      return seats.filter((seat) => seat.id === 'a').length;
    },
  ],
};

/** A damaged item may be dropped, and no reader or writer throws. */
export const browserStorage: Target = async (rng) => {
  const [key, [sound, use]] = pick(Object.entries(KEYS), rng);
  const text = rng.int(6) === 0 ? mutateText(JSON.stringify(sound), rng) : JSON.stringify(mutate(sound, rng));
  stored.clear();
  stored.set('facedown.name.7', '"Bo"').set(`facedown.${key}`, text ?? '');
  try {
    return (await use()) > 0 ? 'kept' : 'dropped';
  } catch (cause) {
    throw new Error(`The input was ${key}: ${text}`, { cause });
  }
};
