import { sample } from '@facedown/engine/testing/sample';
import { tagsIn } from '../../../build/messages/read.ts';

const ALWAYS = ['en', 'ar'];
const others = tagsIn().filter((tag) => !ALWAYS.includes(tag));

/** What a test of every language goes through: English, Arabic and one more, or in the full checks all. */
export const LANGUAGES = process.env.TEST_LANGUAGE?.split(',') ?? [
  ...ALWAYS,
  ...sample(others, 1, 'languages'),
];

/** Some tests name English or Arabic. */
export const LOADED = [...new Set([...ALWAYS, ...LANGUAGES])];
