import { expect, test } from 'vitest';
import { stubStorage } from '../testing/browserStorage.ts';
import { isWaiting, tablesOf } from './inbox.ts';
import { hasChoiceAt, newPersonId, people, settlePerson } from './people.ts';
import { keepName, switchPerson } from './person.ts';
import { keepPlace, markChatRead, ownName, places } from './places.ts';
import { versioned } from './versioned.ts';

const place = (number, more = {}) => ({
  code: String(number).padStart(8, '0'),
  token: `token-${number}`,
  member: 1,
  name: 'Ada',
  game: 'golf6',
  company: ['Zed'],
  ...more,
});

test('what the first release stored is one person’s, and no newer table pushes any of it out', () => {
  const released = [place(0, { solo: true }), place(1), place(1, { token: 'second', member: 2, name: 'Bo' })];
  stubStorage({ name: 'Ada', places: released });
  for (let number = 2; number < 200; number++) keepPlace(place(number));
  expect(places().slice(-3)).toMatchObject(released);
  expect(tablesOf('', places())).toHaveLength(200);
  expect([people(), ownName.value]).toEqual([[{ id: '', name: 'Ada' }], 'Ada']);
  expect([place(0), place(1)].map(({ code }) => hasChoiceAt(code))).toEqual([false, true]);
});

test('a seat keeps its person and its read mark under a new token, whoever is using the tab', () => {
  stubStorage({ name: 'Ada', places: [place(1)] });
  markChatRead('token-1', 7);
  markChatRead('token-1', 3);
  const bo = newPersonId();
  switchPerson(bo);
  ownName.value = 'Bo';
  keepPlace(place(1, { token: 'bo', member: 2 }));
  keepPlace(place(1, { token: 'new', member: undefined }));
  keepPlace(place(1, { token: 'new' }));
  expect(places().map(({ token, person, chatRead }) => [token, person, chatRead])).toEqual([
    ['new', '', 7],
    ['bo', bo, undefined],
  ]);
  expect(people().map(({ name }) => name)).toEqual(['Ada', 'Bo']);
});

test('a second person who gives no name leaves no trace', () => {
  stubStorage({ name: 'Ada' });
  switchPerson(newPersonId());
  expect(ownName.value).toBe('');
  settlePerson();
  expect([people().length, ownName.value]).toEqual([1, 'Ada']);
});

test('someone who is added after the first person was removed does not get their results', () => {
  stubStorage({ name: 'Ada', people: ['7'], 'name.7': 'Bo' });
  const notes = versioned('notes', 1, ({ best }) => ({ best }));
  notes.change('', () => ({ best: 3 }));
  keepName('', '');
  expect(people()).toEqual([{ id: '7', name: 'Bo' }]);
  expect([notes.read('').best, notes.read(newPersonId()).best]).toEqual([3, undefined]);
});

test('tables that wait come first, the most urgent on top, and those that are gone last', () => {
  const news = (more) => ({ news: { hasPeople: true, yourTurn: false, unread: 0, claimants: [], ...more } });
  const kinds = {
    gone: { ...news({ yourTurn: true }), hasEnded: true },
    unheard: {},
    bots: news({ yourTurn: true, hasPeople: false }),
    putAway: { ...news({ yourTurn: true }), isPutAway: true },
    chat: news({ unread: 2 }),
    claim: news({ claimants: ['Bo'], endsAt: 1 }),
    turn: news({ yourTurn: true }),
    later: news({ yourTurn: true, endsAt: 9 }),
    soon: news({ yourTurn: true, endsAt: 5, hasPeople: false, isRelaxed: true }),
  };
  const all = Object.entries(kinds).map(([token, more], number) =>
    place(number, { token, person: '', ...more }),
  );
  const sorted = tablesOf('', all);
  expect(sorted.map(({ token }) => token).join(' ')).toBe(
    'soon later claim turn chat unheard bots putAway gone',
  );
  expect(sorted.filter(isWaiting)).toEqual(sorted.slice(0, 4));
});

test('a seat outlasts damage to what is shown of it', () => {
  const damaged = { name: 7, game: null, person: [], company: ['Zed', {}], news: { title: '', awaited: [] } };
  stubStorage({ places: [place(1, damaged)] });
  expect(tablesOf('', places())).toEqual([place(1, { name: undefined, game: '', person: '' })]);
  expect(places().filter(isWaiting)).toEqual([]);
});
