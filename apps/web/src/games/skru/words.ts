import type { Catalogue } from '../../words/locale.ts';
import { ar } from './ar.ts';
import { en } from './en.ts';

export const WORDS: Catalogue<typeof en> = { en, ar };
