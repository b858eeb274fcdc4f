import { readFile, stat } from 'node:fs/promises';
import { readRecord, verifyRecord } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { messageOf, SetupFault } from '../fault.ts';

/** Many times the longest match. */
const MOST_BYTES = 64 * 1024 * 1024;

/** A record is UTF-8, but `>` in Windows PowerShell saves it as UTF-16, after a byte order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'feff') return bytes.swap16().toString('utf16le');
  return bytes.toString(mark === 'fffe' ? 'utf16le' : 'utf8');
}

async function textOf(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MOST_BYTES) throw new Error('it is far too large to be a match record');
    return decode(await readFile(file));
  } catch (error) {
    throw new SetupFault(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** Throws a `RecordFault` that names what is wrong. */
export async function verify(file: string): Promise<void> {
  const record = readRecord(await textOf(file));
  verifyRecord(await catalogue.loadAll(), record);
  const { game, names, steps, ending, shuffle } = record;
  // Quoted, since a name from a file could hold a terminal's control codes.
  const quote = (seat: number): string =>
    JSON.stringify(names[seat]).replace(/\p{Cc}|\p{Bidi_Control}/gu, '');
  const outcome =
    ending.how === 'played'
      ? `won by ${ending.result.winners.map(quote).join(' and ')}`
      : 'ended early by the host';
  console.log(`The record is sound: ${game}, ${names.length} players, ${steps.length} steps, ${outcome}.`);
  console.log(`Commitment: ${shuffle.commitment}`);
  console.log(
    `Seats that added to the shuffle: ${shuffle.contributions.filter(Boolean).length} of ${names.length}`,
  );
  const moved = new Set(steps.flatMap((step) => (step.by === 'person' ? [step.seat] : [])));
  const doubtful = shuffle.contributions.flatMap((given, seat) => (given && !moved.has(seat) ? [seat] : []));
  if (doubtful.length === 0) return;
  console.log(
    `No person moved for ${doubtful.map(quote).join(' or ')}, yet that seat added to the shuffle. If it was a bot's, the server could have picked the deal.`,
  );
}
