import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { need } from './rig/program.ts';

const unit = readFileSync(new URL('../../deploy/facedown.service', import.meta.url), 'utf8');

/** What systemd says of this unit. It passes one with a misspelt line, so its words count as well as its status. */
function verify(text) {
  const folder = mkdtempSync(join(tmpdir(), 'facedown-unit-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'facedown.service');
  writeFileSync(file, text);
  const { status, stderr } = spawnSync(need('systemd-analyze'), ['verify', file], { encoding: 'utf8' });
  return { status, lines: stderr.split('\n').filter((line) => line.includes('facedown')) };
}

test('systemd finds no fault in the unit, and would find one', () => {
  expect(verify(unit)).toEqual({ status: 0, lines: [] });
  expect(verify(unit.replace('ProtectHome', 'ProtectHom')).lines).toHaveLength(1);
});

test("the unit runs the package's command", () => {
  expect(unit).toContain(`node /opt/facedown/${manifest.bin.facedown}\n`);
});
