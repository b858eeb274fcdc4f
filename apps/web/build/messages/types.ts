import { mkdirSync, writeFileSync } from 'node:fs';
import { argumentsOf, type Tree, type Use } from './check.ts';
import { areaOf, bundlesIn, readEnglish } from './read.ts';

const FOLDER = new URL('../../generated/', import.meta.url);

function typeOfUse({ kind, cases }: Use): string {
  if (kind === 'list') return 'readonly string[]';
  if (kind === 'plural') return 'number';
  if (kind === 'text') return 'string | number';
  if (cases.includes('true')) return 'boolean';
  return cases.some((key) => /^\d+$/.test(key)) ? 'number' : 'string | undefined';
}

function typeOfArgument(uses: readonly Use[]): string {
  const strictest = uses.find(({ kind }) => kind !== 'text');
  if (strictest) return typeOfUse(strictest);
  return uses.every(({ inSelect }) => inSelect) ? 'string | number | undefined' : 'string | number';
}

/** A message without arguments is a string. Any other is a function of an object. */
export function typeOf(node: string | Tree, indent = ''): string {
  if (typeof node === 'string') {
    const fields = [...argumentsOf(node, 'en')].map(([name, uses]) => `${name}: ${typeOfArgument(uses)}`);
    return fields.length > 0 ? `(values: { ${fields.join('; ')} }) => string` : 'string';
  }
  const inner = `${indent}  `;
  const lines = Object.entries(node).map(
    ([key, value]) => `${inner}readonly ${JSON.stringify(key)}: ${typeOf(value, inner)};\n`,
  );
  return `{\n${lines.join('')}${indent}}`;
}

/** Declares `virtual:messages`, from the English files. */
export function writeTypes(): void {
  const english = readEnglish();
  const areas = Object.entries(english.areas).map(([path, tree]) => [areaOf(path), tree] as const);
  const declaration = `// Written from messages/en by build/messages/types.ts.
declare module 'virtual:messages' {
  export interface Messages ${typeOf(Object.fromEntries(areas), '  ')}
  export type Bundle = '${bundlesIn().join("' | '")}';
  export const LOCALES: Readonly<Record<string, { readonly name: string; readonly dir: 'ltr' | 'rtl'; readonly comma: string }>>;
  export function importBundle(tag: string, bundle: Bundle): Promise<{ default: Partial<Messages> }>;
}
`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL('messages.d.ts', FOLDER), declaration);
}
