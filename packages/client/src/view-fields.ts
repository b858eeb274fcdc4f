// A view gains fields as options are added. Evidence of a view must name the fields that it had.
import type { View } from '@facedown/engine';

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** The path of each field in a view, such as `shared.players.scores`. The items of a list share theirs. */
export function fieldsOf(value: unknown, prefix = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, prefix));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    inner === undefined ? [] : [prefix + name, ...fieldsOf(inner, `${prefix}${name}.`)],
  );
}

/** The view with only some of its fields. */
export function narrowed(view: View, keeps: (field: string) => boolean): View {
  const narrow = (value: unknown, prefix: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => narrow(item, prefix));
    if (!isRecord(value)) return value;
    const kept = Object.entries(value).filter(([name]) => keeps(prefix + name));
    return Object.fromEntries(kept.map(([name, inner]) => [name, narrow(inner, `${prefix}${name}.`)]));
  };
  return narrow(view, '') as View;
}

/** The fields that views had before evidence named them, by schema and then by parent. These never change. */
const FIRST_FIELDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  golf: {
    shared:
      'rules players hole dealer active phase stockSize discardSize discard held closer lastSeat lastSlot',
    'shared.rules':
      'rows decks openingFlips swapFaceUp holes twoValue jokers jokerValue mustSwapDiscard flipOnDiscard lastLap',
    'shared.players': 'grid scores ready',
    own: 'seat held',
  },
  skru: {
    shared:
      'rules players round dealer active phase turnsTaken stockSize discardSize centre power caller arrows last',
    'shared.rules': 'rounds callAfter doubleLastRound shieldCaller memoryAid',
    'shared.players': 'hand looking scores ready',
    'shared.players.looking': 'seat slot',
    'shared.arrows': 'seat slot otherSeat otherSlot',
    'shared.last': 'deed seat places shown',
    'shared.last.places': 'seat slot',
    own: 'seat held look marks',
  },
  thwart: {
    shared:
      'rules players groups round lap dealer active phase stockSize discardSize discard deckSize lastSeat lastAction ending',
    'shared.rules': 'hands endWhenAllDown freeScores discardAfterPlay',
    'shared.players': 'handSize down drew won free timesOut scores ready',
    'shared.groups': 'seat need cards newLow newHigh',
    own: 'seat hand contract drawn',
  },
  routines: {
    shared:
      'rules players game lap opener active phase grid lastCell lastSeat pileSize coveredSize mayGuess guess chooser',
    'shared.rules': 'games guessPenalty deductionAid',
    'shared.players': 'handSize mayChange notes earlier ruledOut scores ready',
    'shared.guess': 'seat target routine right',
    own: 'seat hand routine drawn',
  },
};

export function firstFields(schemaField: string): string[] {
  return Object.entries(FIRST_FIELDS[schemaField] ?? {}).flatMap(([parent, names]) => [
    parent,
    ...names.split(' ').map((name) => `${parent}.${name}`),
  ]);
}
