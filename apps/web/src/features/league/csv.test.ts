import { beforeEach, expect, test } from 'vitest';
import { locale } from '../../shared/words/locale.ts';
import { fileName, toCsv } from './csv.ts';
import { headToHeadRows, matchRows, standingRows } from './exports.ts';
import { league } from './testing/history.ts';

beforeEach(() => void (locale.value = 'en'));

const cellOf = (text) => toCsv([[text]]).slice(2, -3);
const linesOf = (rows) => toCsv(rows).slice(1).replaceAll('"', '').split('\r\n').slice(0, -1);
const EVENING = new Date(2026, 2, 4, 21, 5);

test('a file has a byte order mark and CRLF, quoted text, and bare numbers and dates', () => {
  expect(
    toCsv([
      ['a,"b"', 'سلمى', -4],
      [EVENING, null, 1.5],
    ]),
  ).toBe('\uFEFF"a,""b""","سلمى",-4\r\n2026-03-04 21:05,,1.5\r\n');
});

test.each(['=', '+', '-', '@', '＝', '＋', '－', '＠', '−'])(
  'text that begins with %s is no formula',
  (sign) => {
    for (const lead of ['', ' ', '\t', '\r\n', '\u00a0', '\u3000', '\u200b', '\ufeff', '\u3164'])
      expect(cellOf(`${lead}${sign}SUM(A1)`)).toBe(`'${lead}${sign}SUM(A1)`);
    expect(cellOf(`\u2068${sign}A1\u2069`)).toBe(`'${sign}A1`);
    expect(cellOf(`Ada;${sign}A1; ${sign}A2`)).toBe(`Ada;'${sign}A1;' ${sign}A2`);
  },
);

test.each([
  '007',
  '1-2',
  '3/4',
  '1e5',
  '12:30',
  '5 pm',
  '$5',
  '(1)',
  '50%',
  '.5',
  '٠٠٧',
  'May 2',
  '1 june',
  'TRUE',
  '#N/A',
])('the name %s is not read as a value', (name) => expect(cellOf(name)).toBe(`'${name}`));

test.each(['Ada', 'Ada 2', 'May', 'Maya 2', '9 holes', '2Pac', 'Mary-Jo', '🙂', 'Trueman', 'سلمى 2'])(
  'the name %s is left alone',
  (name) => expect(cellOf(name)).toBe(name),
);

test.each([
  ['Friday night', 'Friday-night'],
  ['../..\\a:b*?"<>|.exe', 'a-b-exe'],
  ['\u202Eسهرة الجمعة 🃏', 'سهرة-الجمعة'],
  ['🃏 …', 'Facedown'],
  ['', 'Facedown'],
  ['𠮷'.repeat(80), '𠮷'.repeat(40)],
])('the title %j makes a safe file name', (title, start) => {
  expect(fileName(title, 'Matches', EVENING)).toBe(`${start}-Matches-2026-03-04.csv`);
});

const played = () =>
  league(
    'Ada -3*, =Bo 12',
    ['Ada 0, =Bo 0', { stopped: true, endedAt: +EVENING }],
    [
      'Ada 9, =Bo 4*, Cy 9, Di 4*',
      { season: 2, game: 'skru', options: { teams: true }, rounds: 2, endedAt: +EVENING },
    ],
  );

test('the matches have a row for each player, and no date that was not recorded', async () => {
  expect(linesOf(matchRows(await played(), (id) => `r/${id}`))).toEqual([
    'Match,Season,Date,Game,Rules,Player,Played as,Bot,Team,Score,Place,Won,Stopped,Replay',
    '1,1,,Six-card Golf,9 holes,Ada,Ada,0,,-3,1,1,0,r/replay-1',
    "1,1,,Six-card Golf,9 holes,'=Bo,'=Bo,0,,12,2,0,0,r/replay-1",
    '2,1,2026-03-04 21:05,Six-card Golf,9 holes,Ada,Ada,0,,,,,1,r/replay-2',
    "2,1,2026-03-04 21:05,Six-card Golf,9 holes,'=Bo,'=Bo,0,,,,,1,r/replay-2",
    '3,2,2026-03-04 21:05,Skru,2 rounds · In two teams,Ada,Ada,0,1,9,2,0,0,r/replay-3',
    "3,2,2026-03-04 21:05,Skru,2 rounds · In two teams,'=Bo,'=Bo,0,2,4,1,1,0,r/replay-3",
    '3,2,2026-03-04 21:05,Skru,2 rounds · In two teams,Cy,Cy,0,1,9,2,0,0,r/replay-3',
    '3,2,2026-03-04 21:05,Skru,2 rounds · In two teams,Di,Di,0,2,4,1,1,0,r/replay-3',
  ]);
});

test('the standings and head-to-head cover all time and each season', async () => {
  const ofAda = (rows) => linesOf(rows).filter((line) => /^[^']*Ada/.test(line));
  expect(ofAda(standingRows(await played()))).toEqual([
    'All time,All games,All lengths,2,Ada,0,2,1,,',
    'All time,Skru,All lengths,3,Ada,0,1,0,,',
    'All time,Skru,2 rounds · Teams of 2,3,Ada,0,1,0,9,9',
    'All time,Six-card Golf,All lengths,1,Ada,0,1,1,,',
    'All time,Six-card Golf,9 holes,1,Ada,0,1,1,-3,-3',
    '1,All games,All lengths,1,Ada,0,1,1,,',
    '1,Six-card Golf,All lengths,1,Ada,0,1,1,,',
    '1,Six-card Golf,9 holes,1,Ada,0,1,1,-3,-3',
    '2,All games,All lengths,3,Ada,0,1,0,,',
    '2,Skru,All lengths,3,Ada,0,1,0,,',
    '2,Skru,2 rounds · Teams of 2,3,Ada,0,1,0,9,9',
  ]);
  expect(linesOf(headToHeadRows(await played())).filter((line) => /^[^,]*,Ada/.test(line))).toEqual([
    "All time,Ada,'=Bo,1,0,1",
    'All time,Ada,Di,0,0,1',
    "1,Ada,'=Bo,1,0,0",
    "2,Ada,'=Bo,0,0,1",
    '2,Ada,Di,0,0,1',
  ]);
});

test.each([
  ['en-GB', '"Ada",-1.5'],
  ['zh-CN', '"Ada",-1.5'],
  ['de-DE', '"Ada";-1,5'],
  ['pt-BR', '"Ada";-1,5'],
])('a spreadsheet in %s gets %s', (language, line) => {
  expect(toCsv([['Ada', -1.5]], language)).toBe(`\ufeff${line}\r\n`);
});
