import { Catalogue } from '@facedown/engine';

const UP_TO_EIGHT = { min: 2, max: 8 };
const golf = () => import('./golf/game.ts');

/** Every game, for the server, its bot threads, the client and the page. It imports no rules until asked. */
export const catalogue = new Catalogue([
  { id: 'golf6', seats: UP_TO_EIGHT, load: async () => (await golf()).golf6 },
  { id: 'golf9', seats: UP_TO_EIGHT, load: async () => (await golf()).golf9 },
  { id: 'golf-sudden', seats: UP_TO_EIGHT, load: async () => (await golf()).golfSudden },
  { id: 'golf4', seats: UP_TO_EIGHT, load: async () => (await golf()).golf4 },
  { id: 'golf8', seats: UP_TO_EIGHT, load: async () => (await golf()).golf8 },
  { id: 'skru', seats: UP_TO_EIGHT, load: async () => (await import('./skru/game.ts')).skru },
  {
    id: 'thwart',
    seats: UP_TO_EIGHT,
    load: async () => (await import('./thwart/game.ts')).thwart,
    loadAtTable: async () => (await import('./thwart/at-table.ts')).thwartAtTable,
  },
  {
    id: 'routines',
    seats: { min: 2, max: 7 },
    load: async () => (await import('./routines/game.ts')).routines,
  },
]);
