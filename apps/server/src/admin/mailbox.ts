// How a command reaches the server that holds a SQLite data folder: through files in a private folder inside it. That
// needs no port, works on every system and between containers, and is open only to those who could change the database.
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf, SetupFault } from '../fault.ts';
import { giveToFolderOwner, isInUse } from '../storage/data-folder.ts';
import { codeOf } from '../storage/errors.ts';

type Reply = { readonly answer: unknown } | { readonly fault: string };

const LOOK_EVERY_MS = 25;

function folderOf(dataDir: string): string {
  return join(dataDir, 'facedown.commands');
}

/** The file appears whole. */
function post(path: string, content: unknown): void {
  const partial = `${path}.partial`;
  try {
    writeFileSync(partial, JSON.stringify(content), { flag: 'wx', mode: 0o600 });
    giveToFolderOwner(partial);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** The server's end. It takes a request by renaming it, so a request is either withdrawn or carried out, once. */
export class Mailbox {
  readonly #folder: string;
  readonly #answer: (request: unknown) => Promise<unknown>;
  readonly #working = new Set<Promise<void>>();

  /** What was asked of an earlier server is dropped. */
  constructor(dataDir: string, answer: (request: unknown) => Promise<unknown>) {
    this.#folder = folderOf(dataDir);
    this.#answer = answer;
    rmSync(this.#folder, { recursive: true, force: true });
    mkdirSync(this.#folder, { mode: 0o700 });
  }

  /** If the folder cannot be read or written, whoever asks is told that there was no answer. */
  look(): void {
    succeeds(() => {
      for (const name of readdirSync(this.#folder).filter((each) => each.endsWith('.request'))) {
        const path = join(this.#folder, name.slice(0, -'.request'.length));
        if (!succeeds(() => renameSync(`${path}.request`, `${path}.taken`))) continue;
        const work = this.#reply(path).finally(() => this.#working.delete(work));
        this.#working.add(work);
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#working);
    // It stays if a reply has not been read yet.
    succeeds(() => rmdirSync(this.#folder));
  }

  async #reply(path: string): Promise<void> {
    let reply: Reply;
    try {
      reply = { answer: await this.#answer(JSON.parse(readFileSync(`${path}.taken`, 'utf8'))) };
    } catch (error) {
      reply = { fault: messageOf(error) };
    }
    succeeds(() => post(`${path}.reply`, reply));
    succeeds(() => unlinkSync(`${path}.taken`));
  }
}

/** Resolves to nothing if no server has taken the request in that time. Then it has not been carried out, and never will be. */
export async function askServer(dataDir: string, request: object, timeoutMs: number): Promise<unknown> {
  const path = join(folderOf(dataDir), randomUUID());
  try {
    post(`${path}.request`, request);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new SetupFault(`Cannot pass this to the running server: ${messageOf(error)}`);
  }
  const deadline = performance.now() + timeoutMs;
  while (existsSync(`${path}.request`)) {
    const isOver = performance.now() > deadline || !isInUse(dataDir);
    if (isOver && succeeds(() => unlinkSync(`${path}.request`))) return undefined;
    await pause(LOOK_EVERY_MS);
  }
  while (existsSync(`${path}.taken`) && isInUse(dataDir)) await pause(LOOK_EVERY_MS);
  if (!existsSync(`${path}.reply`)) throw new SetupFault('The server ended without answering. Try again.');
  const reply = JSON.parse(readFileSync(`${path}.reply`, 'utf8')) as Reply;
  unlinkSync(`${path}.reply`);
  if ('fault' in reply) throw new SetupFault(reply.fault);
  return reply.answer;
}
