import type { Writable } from 'node:stream';
import { pino, type DestinationStream, type Logger } from 'pino';
import { messageOf } from './fault.ts';
import { LIMITS } from './limits.ts';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Only an error's words: a database's error carries the row's values, and the JSON parser's quotes its input. */
function describe(error: unknown): object {
  if (error instanceof SyntaxError) return { message: 'not valid JSON' };
  return { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

function ignore(): void {}

/** Drops the lines that a stream cannot take: its reader has gone or stopped reading, or its disk is full. */
export function lossy(stream: Writable): DestinationStream {
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
  return {
    write(line) {
      if (stream.writableLength < LIMITS.unwrittenLogBytes) stream.write(line);
    },
  };
}

/** One JSON object a line. A table is named by its room's id, which opens nothing. */
export function createLog(
  level: Settings['logLevel'],
  destination: DestinationStream = lossy(process.stderr),
): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    destination,
  );
}
