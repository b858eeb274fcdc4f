import { pino, type DestinationStream, type Logger } from 'pino';
import { messageOf } from './fault.ts';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Only an error's words: a database's error carries the row's values, and the JSON parser's quotes its input. */
function describe(error: unknown): object {
  if (error instanceof SyntaxError) return { message: 'not valid JSON' };
  return { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

/** One JSON object a line. A table is named by its room's id, which opens nothing. */
export function createLog(level: Settings['logLevel'], destination: DestinationStream = process.stderr): Log {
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
