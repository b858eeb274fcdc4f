import type { Metadata, Schema } from '@colyseus/schema';

type MetadataField = Metadata[number];
type Fields = Record<string, unknown>;
type Make = new () => object;

type Plan = { readonly name: string } & (
  | { readonly kind: 'scalar' | 'child' }
  | { readonly kind: 'array'; readonly Item: Make | undefined }
);

const plans = new Map<unknown, readonly Plan[]>();

function planField({ name, type }: MetadataField): Plan {
  if (typeof type === 'string') return { name, kind: 'scalar' };
  if (typeof type === 'function') return { name, kind: 'child' };
  if (!('array' in type)) throw new Error(`A view holds only scalars, schemas and arrays, not "${name}".`);
  return { name, kind: 'array', Item: typeof type.array === 'function' ? (type.array as Make) : undefined };
}

function planOf(target: object): readonly Plan[] {
  let plan = plans.get(target.constructor);
  if (!plan) {
    const metadata = (target.constructor as typeof Schema)[Symbol.metadata];
    plan = Object.values(metadata as Record<number, MetadataField>).map(planField);
    plans.set(target.constructor, plan);
  }
  return plan;
}

/** Comparing plain data costs less than reaching into a schema, whose arrays are proxies. */
export function isSame(next: unknown, last: unknown): boolean {
  if (next === last) return true;
  if (typeof next !== 'object' || typeof last !== 'object' || !next || !last) return false;
  if (Array.isArray(next)) {
    const items = last as unknown[];
    return next.length === items.length && next.every((item, index) => isSame(item, items[index]));
  }
  for (const name in next) if (!isSame((next as Fields)[name], (last as Fields)[name])) return false;
  for (const name in last) if (!(name in next)) return false;
  return true;
}

/** `Item` is the class of its items, if they are schemas. */
export function mirrorArray(target: unknown[], next: unknown[], last: unknown[] = [], Item?: Make): void {
  for (let length = last.length; length > next.length; length--) target.pop();
  for (let index = 0; index < next.length; index++) {
    const item = next[index];
    if (isSame(item, last[index])) continue;
    if (index >= last.length) target.push(Item ? new Item() : item);
    else if (!Item) target[index] = item;
    if (Item) mirror(target[index] as object, item as object, last[index] as object | undefined);
  }
}

/**
 * Makes a schema hold the plain data `next`, given that it holds `last`, or is new. Only the fields that the schema
 * declares are read. Everything changes in place: a new array or object under a filtered field arrives wrong.
 */
export function mirror(target: object, next: object, last: object | undefined): void {
  for (const field of planOf(target)) {
    const value = (next as Fields)[field.name];
    const old = (last as Fields | undefined)?.[field.name];
    if (isSame(value, old)) continue;
    if (field.kind === 'scalar') (target as Fields)[field.name] = value;
    else if (field.kind === 'array') {
      mirrorArray(
        (target as Fields)[field.name] as unknown[],
        value as unknown[],
        old as unknown[],
        field.Item,
      );
    } else mirror((target as Fields)[field.name] as object, value as object, old as object | undefined);
  }
}
