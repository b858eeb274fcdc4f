// Vite lists the bundled packages, and quotes the licence file of each that has one. This supplies the rest.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A heading that has nothing under it. */
const BARE_ENTRY = /^## (\S+) - (\S+)(?: \((.*)\))?\n+(?=## \S+ - |(?![^]))/gm;
const PERMISSION = 'Permission is hereby granted';

/** The notice in a package's README, or else MIT's own words under its author's name. */
function noticeOf(root: string, name: string, version: string, licence: string | undefined): string {
  const store = join(root, 'node_modules/.pnpm');
  const id = `${name.replace('/', '+')}@${version}`;
  const entry = readdirSync(store).find((each) => each === id || each.startsWith(`${id}_`)) ?? id;
  const read = (file: string): string => readFileSync(join(store, entry, 'node_modules', name, file), 'utf8');

  const [, section = ''] = /^#+ *licen[sc]e\s*\n([^]*?)(?=^#|(?![^]))/im.exec(read('README.md')) ?? [];
  if (section.includes(PERMISSION)) return section.trim();
  const { author } = JSON.parse(read('package.json')) as { author?: string | { name: string } };
  if (licence !== 'MIT' || !author)
    throw new Error(`${name} is bundled, and no licence notice was found for it.`);
  const mit = readFileSync(join(root, 'LICENSE'), 'utf8');
  const holder = typeof author === 'string' ? author : author.name;
  return `Copyright (c) ${holder}\n\n${mit.slice(mit.indexOf(PERMISSION)).trim()}`;
}

export function completeLicenses(root: string, file: string): void {
  const text = readFileSync(file, 'utf8').replace(
    BARE_ENTRY,
    (heading, name: string, version: string, licence: string | undefined) =>
      name.startsWith('@facedown/')
        ? ''
        : `${heading.trim()}\n\n${noticeOf(root, name, version, licence)}\n\n`,
  );
  writeFileSync(file, text);
}
