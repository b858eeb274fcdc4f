import { at, type Game, type GameEvent } from '@facedown/engine';

/**
 * A step's events as one flat JSON list without its brackets: the number of each kind, then its fields in the
 * game's order. Names would be most of a move's bytes.
 */
export function encodeEvents({ eventFields }: Game, events: readonly GameEvent[]): string {
  if (events.length === 0) return '';
  const kinds = Object.keys(eventFields);
  const values: unknown[] = [];
  for (const event of events) {
    const fields = eventFields[event.type];
    if (!fields) throw new Error(`The event "${event.type}" is not listed in its game's eventFields.`);
    values.push(kinds.indexOf(event.type), ...fields.map((field) => Reflect.get(event, field)));
  }
  return JSON.stringify(values).slice(1, -1);
}

export function decodeEvents({ eventFields }: Game, text = ''): GameEvent[] {
  const kinds = Object.entries(eventFields);
  const values = JSON.parse(`[${text}]`) as unknown[];
  const events: GameEvent[] = [];
  while (values.length > 0) {
    const [type, fields] = at(kinds, values.shift() as number);
    const entries = fields.map((field) => [field, values.shift()] as const);
    events.push({ type, ...Object.fromEntries(entries.filter(([, value]) => value !== null)) });
  }
  return events;
}
