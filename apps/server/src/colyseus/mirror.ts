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

/** `Item` is the class of its items, if they are schemas. */
export function mirrorArray(target: unknown[], next: unknown[], last: unknown[] = [], Item?: Make): void {
  for (let length = last.length; length > next.length; length--) target.pop();
  for (let index = 0; index < next.length; index++) {
    const item = next[index];
    if (item === last[index]) continue;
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
  if (next === last) return;
  for (const field of planOf(target)) {
    const value = (next as Fields)[field.name];
    const old = (last as Fields | undefined)?.[field.name];
    if (value === old) continue;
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
