import { expect, test } from 'vitest';
import { readName } from './names.ts';
import { readChat } from './text.ts';

test.for([
  ['HTML', '<b>Ada</b>', '<b>Ada</b>'],
  ['Arabic', 'ليلى', 'ليلى'],
  ['Persian with its non-joiner', 'مه\u200cناز', 'مه\u200cناز'],
  ['a family emoji', '👨‍👩‍👧‍👦'.repeat(20), '👨‍👩‍👧‍👦'.repeat(20)],
  ['a direction override', 'Ada\u202e\u2066\u200f', 'Ada'],
  ['line ends and runs of spaces', ' Ada\r\n\t\u00a0 L ', 'Ada L'],
  ['control codes and half a character', '\ufeffA\u0000d\u001ba\ud83d', 'Ada'],
  ['decomposed accents', 'Zoe\u0308', 'Zoë'],
  ['piled marks', `x${'\u0351'.repeat(50)}`, `x${'\u0351'.repeat(4)}`],
])('a name with %s stays text that disturbs nothing', ([, typed, name]) => {
  expect(readName(typed, [])).toBe(name);
});

test.for(['', '  ', '\u200b\u200d', '\u3164', '\u2800', '\u202e'])('%j is no name', (typed) => {
  expect(() => readName(typed, [])).toThrow('name-empty');
});

test('too much text is refused with the limit, never cut', () => {
  expect(() => readName('a'.repeat(21), [])).toThrow('name-too-long (max: 20)');
  expect(() => readChat('a'.repeat(10_000))).toThrow('chat-too-long (max: 300)');
  expect(readChat('a'.repeat(300))).toHaveLength(300);
});
