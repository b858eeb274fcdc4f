import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const FORBIDDEN = {
  'packages/engine/src/up.ts': "export * from '@facedown/games';",
  'packages/games/src/clock.ts': 'export const now = Date.now();',
  'packages/games/src/chance.ts': 'export const roll = Math.random();',
  'packages/games/src/files.ts': "export * from 'node:fs';",
  'packages/table/src/timer.ts': 'setTimeout(() => {}, 1);',
  'packages/table/src/around.ts': "export * from '../../protocol/src/index.ts';",
  'packages/protocol/src/game.ts': "export * from '@facedown/games/golf';",
  'packages/renderer/src/rules.ts': "export * from '@facedown/engine';",
  'apps/web/src/features/chat/page.ts': "export * from '../../pages/App.tsx';",
  'apps/web/src/games/feature.ts': "export * from '../features/room/room.ts';",
  'apps/web/src/games/golf/inside.ts': "export * from '../../board/controller.ts';",
  'apps/web/src/board/art/game.ts': "export * from '../../games/index.ts';",
  'apps/web/src/shared/ui/board.ts': "export * from '../../board/kit.ts';",
  'apps/web/src/authority.ts': "export * from '@facedown/table';",
};
const ALLOWED = {
  'apps/web/src/games/golf/kit.ts': "export * from '../../board/kit.ts';",
  'apps/server/src/down.ts': "export * from '@facedown/table';\nexport const now = Date.now();",
};

test('the linter keeps imports pointing one way, and clocks and chance out of the rules', () => {
  const folder = mkdtempSync(join(tmpdir(), 'facedown-lint-'));
  copyFileSync(fromRoot('.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const [file, text] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const oxlint = fromRoot('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });

  const flagged = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted'));
  expect(new Set(flagged.map(({ filename }) => filename.replaceAll('\\', '/')))).toEqual(
    new Set(Object.keys(FORBIDDEN)),
  );
});
