import type { Catalogue } from '../../board/kit.ts';
import { ar } from './ar.ts';
import { en } from './en.ts';

export const WORDS: Catalogue<typeof en> = { en, ar };
