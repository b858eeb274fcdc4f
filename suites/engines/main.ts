// Plays in Firefox and WebKitGTK, and leaves screenshots in test-results/engines. Name one to try only that.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ServerProcess } from '../process.ts';
import type { Engine } from './engine.ts';
import { openFirefox } from './firefox.ts';
import { playThrough } from './play-through.ts';
import { openWebKit } from './webkit.ts';

const ENGINES: Readonly<Record<string, () => Promise<Engine>>> = { firefox: openFirefox, webkit: openWebKit };
const FOLDER = fileURLToPath(new URL('../../test-results/engines', import.meta.url));

async function attempt(name: string, url: string): Promise<void> {
  const open = ENGINES[name];
  if (!open) throw new Error(`Choose from ${Object.keys(ENGINES).join(' and ')}.`);
  const engine = await open();
  const screenshot = async (moment: string) =>
    writeFileSync(`${FOLDER}/${name}-${moment}.png`, await engine.screenshot());
  try {
    console.log(`${engine.version}: ${await playThrough(engine, url, screenshot)}`);
  } catch (error) {
    await screenshot('failure');
    throw error;
  } finally {
    await engine.close();
  }
}

mkdirSync(FOLDER, { recursive: true });
const server = await ServerProcess.start();
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(ENGINES)) {
  await attempt(name, server.url).catch((error: Error) => {
    console.error(`${name} failed: ${error.message}`);
    process.exitCode = 1;
  });
}
await server.stop();
// Ends any browser that failed half way through opening.
process.exit();
