import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Invitation } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { readCode } from '@facedown/protocol';
import escapeHtml from 'escape-html';
import type { Request } from 'express';
import type { Database } from '../storage/rows.ts';
import { guessing, type Allowance } from './guards.ts';
import { invitationTo } from './invitation.ts';
import { languageFor } from './page-language.ts';

/** By language, and then by game. The web client's build writes them. */
type Wordings = Readonly<Record<string, Readonly<Record<string, Wording | undefined>>>>;

interface Wording {
  /** With `{host}` in it. */
  readonly title: string;
  readonly description: string;
}

/** Gives a page the link preview that its address calls for. */
export type Preview = (request: Request, page: string) => Promise<string>;

/** The page does not wait longer for the database. */
const TIMEOUT_MS = 1000;

function withTag(page: string, property: string, text: string): string {
  const tag = new RegExp(`(<meta property="og:${property}" content=")[^"]*`);
  return page.replace(tag, (_, start: string) => start + escapeHtml(text));
}

/** An invitation's preview names the host and the game, and nothing else. Any other page keeps the usual one. */
export function previews(database: Database, guesses: Allowance, webFolder: string | undefined): Preview {
  const file = join(webFolder ?? '', 'previews.json');
  if (!webFolder || !existsSync(file)) return async (_, page) => page;
  const wordings = JSON.parse(readFileSync(file, 'utf8')) as Wordings;

  async function lookUp(request: Request, code: string): Promise<Invitation | undefined> {
    const found = await guessing(guesses, request, async () => {
      const invitation = await invitationTo(database, code);
      if (!invitation) throw new Refusal('no-such-table');
      return invitation;
    });
    return found === 'closed' ? undefined : found;
  }

  return async (request, page) => {
    const code = /^\/t\//i.test(request.path) && readCode(request.path);
    // Another site could spend a visitor's guesses by naming these addresses as its pictures or frames.
    if (!code || (request.get('sec-fetch-dest') ?? 'document') !== 'document') return page;
    const invitation = await Promise.race([
      // The page's own request meets the same refusal or fault, and says so.
      lookUp(request, code).catch(() => undefined),
      pause(TIMEOUT_MS, undefined, { ref: false }),
    ]);
    const language = languageFor(request, Object.keys(wordings));
    const wording = invitation?.host && wordings[language]?.[invitation.game];
    if (!wording) return page;
    const title = wording.title.replace('{host}', () => `\u2068${invitation.host}\u2069`);
    return withTag(withTag(page, 'title', title), 'description', wording.description);
  };
}
