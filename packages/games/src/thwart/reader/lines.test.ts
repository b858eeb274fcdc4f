import { pick, repeat, seededRng } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { readContract, writeContract } from '../contract.ts';
import { readListLines } from './lines.ts';

/** For each line that is not blank: its contract, the cause of its fault, or else its kind. */
function read(text: string): string[] {
  return [...readListLines(text)].map((line) => line.contract ?? line.cause ?? line.kind);
}

describe('a line', () => {
  test.each([
    ['run of eight in clubs', 'run8:C'],
    ['A run of 8 mixed', 'run8:mixed'],
    ['seven cards of hearts', 'suit7:H'],
    ['7 hearts', 'suit7:H'],
    ['the 8 of hearts and a run of five', 'card:8H + run5'],
    ['2 sets of 4', 'set4 + set4'],
    ['three kings, one pair', 'set3:K + set2'],
    ['1 set of 3 & 1 run of 4', 'set3 + run4'],
    ['Two pair, plus four of a kind!', 'set2 + set2 + set4'],
    ['A PAIR OF ACES, TWO EIGHTS, AND 7 SPADES', 'set2:A + set2:8 + suit7:S'],
    ["three 7's + 3 10s + 3 Qs + 2 K", 'set3:7 + set3:10 + set3:Q + set2:K'],
    ['two sets of three kings', 'set3:K + set3:K'],
    ['3 kings (×2) + the ace of spades (×2)', 'set3:K + set3:K + card:AS + card:AS'],
    ['three of any one rank', 'set3'],
    ['4 cards of the same number', 'set4'],
    ['8-card run in ♣', 'run8:C'],
    ['a run of five clubs', 'run5:C'],
    ['a club run of 5 cards', 'run5:C'],
    ['Run of 8 (mixed suits)', 'run8:mixed'],
    ['run of 8, mixed', 'run8:mixed'],
    ['2 mixed runs of 4', 'run4:mixed + run4:mixed'],
    ['a run of five in any suits', 'run5:mixed'],
    ['a run of five in any one suit', 'run5'],
    ['run of 6, all the same suit', 'run6'],
    ['5 hearts in a row', 'run5:H'],
    ['seven of one suit', 'suit7'],
    ['any seven diamonds', 'suit7:D'],
    ['12♥', 'suit12:H'],
    ['8 of hearts', 'card:8H'],
    ['A of spades, Q♥, KD, the 10C, a seven of clubs', 'card:AS + card:QH + card:KD + card:10C + card:7C'],
    ['set3:kings + run of 4 + run5: hearts', 'set3:K + run4 + run5:H'],
    ['run\t5', 'run5'],
    ['run of 8\tclubs', 'run8:C'],
    ['three kings\tone pair\t\t', 'set3:K + set2'],
    ['set4\t+\tset4', 'set4 + set4'],
    ['طقمان من ٤ وتسلسل من 5 سباتي', 'set4 + set4 + run5:C'],
    ['ثلاث بنات وطقم من خمسة', 'set3:Q + set5'],
    ['ورقة بنت كبة + زوج شُيّاب + 6 من الديناري', 'card:QH + set2:K + suit6:D'],
  ])('"%s" is %s', (line, contract) => {
    expect(read(line)).toEqual([contract]);
  });

  test.each([
    ['set3 + run4\t2', 'stray-number'],
    ['run1\t2', 'stray-number'],
    ['run of 3-7', 'stray-number'],
    ['3-4 kings', 'stray-number'],
    ['three kings, 2', 'stray-number'],
    ['a pair of 8', 'stray-number'],
    ['7♥', 'card-or-count'],
    ['7H', 'card-or-count'],
    ['the 7 hearts', 'card-or-count'],
    ['7 كبة', 'card-or-count'],
    ['run of 8 x2', 'copies-or-groups'],
    ['2x set3', 'copies-or-groups'],
    ['run of 5 in any suit', 'one-suit-or-mixed'],
    ['a straight of 5', 'one-suit-or-mixed'],
    ['a mixed run of 5 in hearts', 'one-suit-or-mixed'],
    ['2 runs of 4 in the same suit', 'shared-suit'],
    ['a set of 7 hearts', 'set-with-suit'],
    ['3 QS', 'number-or-count'],
    ['2 run of 4', 'number-or-count'],
    ['3 three kings', 'number-or-count'],
    ['set3 + run4\trun8', 'several-columns'],
    ['set3:K\tthree kings', 'several-columns'],
    ['"three kings', 'open-quote'],
    ['3 runs', 'no-size'],
    ['a set of sevens', 'no-size'],
    ['run of 4, run of 5, hearts', 'no-size'],
    ['sets of 4', 'no-count'],
    ['three kings and', 'empty-group'],
    ['a set of 3 or a run of 4', 'unknown-group'],
    ['a run of 5 kings', 'unknown-group'],
    ['full house', 'unknown-group'],
    ['three twos', 'wild-named'],
    ['the two of clubs', 'wild-named'],
    ['12 of hearts', 'unknown-card'],
    ['one king', 'group-too-small'],
    ['0 sets of 3 and a pair', 'group-too-small'],
    ['a run of fourteen', 'run-too-long'],
    ['5 sets of 3', 'too-many-cards'],
    ['99999999999999999999999 pairs', 'too-many-cards'],
    ['FREE card x10', 'free-listed'],
  ])('"%s" is refused as %s, wherever it stands', (line, cause) => {
    expect(read(`${line}\nset3\n${line}`)).toEqual([cause, 'set3', cause]);
  });
});

const LAYOUTS = {
  'full stops after numbers': (line, n) => `${n}. ${line}.`,
  'the same number on each line': (line) => `1. ${line}`,
  brackets: (line, n) => `(${n}) ${line}`,
  letters: (line, n) => `${'abcdefgh'[n - 1]}) ${line}`,
  'circled numbers': (line, n) => `${'①②③④⑤⑥⑦⑧'[n - 1]} ${line}`,
  hashes: (line, n) => `#${n} ${line}`,
  'spaced hashes': (line, n) => `# ${n}: ${line}`,
  dashes: (line, n) => `${n} – ${line};`,
  labels: (line, n) => `Card ${n}: ${line}`,
  bullets: (line) => `  •\t${line}`,
  'check boxes': (line) => `- [ ] **${line}**`,
  quotes: (line) => `“${line}.”`,
  'a spreadsheet': (line, n) => `${n}\t${line}\t\t`,
  CSV: (line, n) => `${n},"${line}",`,
  'a Markdown table': (line, n) => `| ${n} | ${line} |`,
  'bare numbers': (line, n) => `${n} ${line}`,
};

describe('a list', () => {
  test.each([
    'Thwart cards',
    'Our deck (50 cards)',
    'No.\tContract',
    'Card\tGroup 1\tGroup 2',
    'Sets and runs:',
    'Family favourites\n=====',
    'Christmas 2024\n',
    'مهام العائلة',
  ])('may have the heading "%s"', (heading) => {
    expect(read(`${heading}\nthree kings\nrun4`)).toEqual(['heading', 'set3:K', 'run4']);
  });

  test.each([
    ['#1 set3\n#2 rnu4\n#3 run5', ['set3', 'unknown-group', 'run5']],
    ['# 2 sets of 4\nset4 + set4\n#set3\n#1 in our house', ['note', 'set4 + set4', 'note', 'note']],
    ['# set3\n# run4', ['note-or-contract', 'note-or-contract']],
    ['1 run of 8\n2 sets of 4\n3 kings', ['run8', 'set4 + set4', 'set3:K']],
    ['1 set of 3\n2 sets of 4\n3 run of 4', ['set3', 'set4 + set4', 'number-or-count']],
    ['1 run of 8\n2 rnu of 4\n3 three kings', ['run8', 'unknown-group', 'set3:K']],
    ['7, 8 of hearts\nset3', ['number-or-count', 'set3']],
    ['3, 4 of hearts\n7, 8 of spades', ['number-or-count', 'number-or-count']],
    ['set3\n2: run of 4', ['set3', 'number-or-count']],
    ['6, 4 of hearts\n7, 8 of spades\n10, run4', ['card:4H', 'card:8S', 'run4']],
    ['1. set3\n   run4\n   set2\n2. run8', ['set3', 'continued-line', 'continued-line', 'run8']],
    ['1. set3\n  - run4\n• run8\n  set2', ['set3', 'continued-line', 'run8', 'continued-line']],
    ['1\tset3\n\trun4', ['set3', 'continued-line']],
    ['1. set3\n  2. run4', ['set3', 'run4']],
    ['- set3\n  - run4\nrun8\n  run9', ['set3', 'run4', 'run8', 'run9']],
    ['2\tset3\n1\trun4', ['set3', 'number-or-count']],
    ['Copies\tContract\n1\tset3\n2\trun4', ['heading', 'number-or-count', 'number-or-count']],
    ['Easy:\n1\tset3\nHard:\n1\trun9\n2\t', ['heading', 'set3', 'heading', 'run9', 'note']],
    ['run of eihgt\n\nset3\nrun4', ['unknown-group', 'set3', 'run4']],
    ['full house\n\nset3\n\nrun4', ['unknown-group', 'set3', 'run4']],
    ['rnu8:\nrun of eihgt:\nset3', ['unknown-group', 'unknown-group', 'set3']],
    ['Contract\tNo\tNotes\nset3 + run4\t2\thard\nrun8\t1', ['heading', 'set3 + run4', 'run8']],
    ['Contract\tCopies\nset3 + run4\t2', ['heading', 'stray-number']],
    ['Contract\tSuit\nrun of 8\tclubs', ['heading', 'run8:C']],
    ['```text\nset3\n```', ['note', 'set3', 'note']],
    ['7 cards\nset3', ['stray-number', 'set3']],
  ])('%j is read line by line as %j', (text, lines) => {
    expect(read(text)).toEqual(lines);
  });
});

const NUMBERS = ' one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANKS = { A: 'ace', 3: 'three', 7: 'seven', 8: 'eight', 10: 'ten', J: 'jack', Q: 'queen', K: 'king' };

/** A random group, in the notation and in one of the ways to say it. */
function randomGroup(rng): [string, string] {
  const size = 3 + rng.int(rng.int(2) ? 2 : 8);
  const n = pick([size, NUMBERS[size]], rng);
  const [suit, suits] = pick(Object.entries(SUITS), rng);
  const [rank, name] = pick(Object.entries(RANKS), rng);
  const [group, ...ways] = pick(
    [
      [`set${size}`, `a set of ${n}`, `set of ${n} cards`, `${n} of a kind`],
      [`set${size}:${rank}`, `${n} ${name}s`, `a set of ${n} ${name}s`, `${n} ${rank}'s`],
      [`set2:${rank}`, `a pair of ${name}s`, `two ${name}s`],
      [`run${size}`, `a run of ${n}`, `one run of ${n} in one suit`, `a ${n}-card run`],
      [`run${size}:${suit}`, `a run of ${n} in ${suits}`, `run of ${n} ${suits}`],
      [`run${size}:mixed`, `a mixed run of ${n}`, `run of ${n} mixed`, `a run of ${n} in any suits`],
      [`suit${size}`, `${n} of one suit`, `${n} cards of the same suit`],
      [`suit${size}:${suit}`, `${n} ${suits}`, `${n} cards of ${suits}`],
      [`card:${rank}${suit}`, `the ${name} of ${suits}`, `the ${rank} of ${suits}`],
    ],
    rng,
  );
  return [group, pick([group, ...ways], rng)];
}

function randomContract(rng): [string, string] {
  const groups = repeat(rng, 1 + rng.int(3)).map(randomGroup);
  const needs = readContract(groups.map(([group]) => group).join('+'));
  if ('cause' in needs) return randomContract(rng);
  const line = groups.map(([, words]) => words).join(pick([' + ', ', ', ' and ', ', and ', ' & '], rng));
  return [writeContract(needs), pick([line, line.toUpperCase(), line[0].toUpperCase() + line.slice(1)], rng)];
}

test.each(Object.keys(LAYOUTS))('random contracts in random words come back from a list with %s', (name) => {
  const rng = seededRng(name);
  for (let list = 0; list < 25; list++) {
    const contracts = repeat(rng, 2 + rng.int(7)).map(randomContract);
    const lines = contracts.map(([, line], index) => LAYOUTS[name](line, index + 1));
    const text = lines.join(pick(['\n', '\r\n', '\n\n'], rng));
    expect(read(text), text).toEqual(contracts.map(([contract]) => contract));
  }
});
