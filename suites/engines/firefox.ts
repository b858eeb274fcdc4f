import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { freePort, locate, Program } from '../cluster/rig/program.ts';
import { pressAt, WINDOW, type Engine } from './engine.ts';

/** Turns off the browser's own network traffic, where remote control leaves it on. */
const QUIET = {
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
};

function newProfile(): string {
  const profile = mkdtempSync(join(tmpdir(), 'facedown-firefox-'));
  const lines = Object.entries(QUIET).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  return profile;
}

/** The system's own Firefox, over WebDriver BiDi. Playwright needs commands that the ESR lacks. */
export async function openFirefox(): Promise<Engine> {
  const name = ['firefox-esr', 'firefox'].find(locate);
  if (!name) throw new Error('Firefox is not on PATH. Debian has it as firefox-esr.');
  const [port, profile] = [await freePort(), newProfile()];
  let socket!: WebSocket;
  const program = new Program(
    name,
    ['--headless', '--no-remote', '--profile', profile, `--remote-debugging-port=${port}`, 'about:blank'],
    { env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' } },
    () => {
      socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
      return once(socket, 'open');
    },
  );
  await program.start();

  /** One command at a time, and no events are asked for, so the next message is the answer. */
  async function send<Result>(method: string, params: object): Promise<Result> {
    socket.send(JSON.stringify({ id: 0, method, params }));
    const answer = String(await once(socket, 'message').then(([data]) => data));
    const { type, result } = JSON.parse(answer);
    if (type === 'error' || result.type === 'exception') throw new Error(`${method}: ${answer}`);
    return result;
  }

  const { capabilities } = await send<{ capabilities: { browserVersion: string } }>('session.new', {
    capabilities: {},
  });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(script, argument = '') {
      const expression = `JSON.stringify((${script})(${JSON.stringify(argument)}) ?? null)`;
      const call = { expression, target: { context }, awaitPromise: false };
      return JSON.parse((await send<{ result: { value: string } }>('script.evaluate', call)).result.value);
    },
    click: (point) => send('input.performActions', { context, actions: pressAt(point) }),
    screenshot: async () =>
      Buffer.from(
        (await send<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
        'base64',
      ),
    async close() {
      socket.terminate();
      await program.kill('SIGTERM');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
