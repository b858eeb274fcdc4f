import { expect, test } from 'vitest';
import { platformFault } from './platform.ts';

const missing = new Error("Cannot find module '@libsql/win32-arm64-msvc'\nRequire stack:\n- index.js");
const unloadable = Object.assign(new Error('GLIBC_2.18 not found'), { code: 'ERR_DLOPEN_FAILED' });

test.for([
  ['win32', 'arm64', missing, 'the x64 build of Node'],
  ['win32', 'x64', unloadable, 'Visual C++'],
  ['linux', 'x64', missing, 'Delete node_modules'],
  ['linux', 'arm', unloadable, 'GLIBC_2.18'],
  ['linux', 'riscv64', new Error('Neon: unsupported Linux architecture: riscv64'), 'It is built for'],
])('a failure to load SQLite on %s %s has a cure', ([platform, arch, error, words]) => {
  expect(platformFault(error, { platform, arch }).message).toContain(words);
});

test('other errors are left as they are', () => {
  for (const error of [new Error("Cannot find module 'pg'"), undefined])
    expect(platformFault(error)).toBeUndefined();
});
