import type { ToJSON } from '@colyseus/schema';

type Frozen<T> = T extends readonly (infer Item)[]
  ? readonly Frozen<Item>[]
  : T extends object
    ? { readonly [Field in keyof T]: Frozen<T[Field]> }
    : T;

/** The plain data that a schema class carries. A game declares each view once, as a schema, and derives this. */
export type Plain<Class extends new () => object> = Frozen<ToJSON<InstanceType<Class>>>;
