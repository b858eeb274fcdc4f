import { freePort, locate, Program } from '../cluster/rig/program.ts';
import { pressAt, WINDOW, type Engine } from './engine.ts';

/** WebKitGTK's MiniBrowser, over classic WebDriver, which Playwright does not speak. It needs a display. */
export async function openWebKit(): Promise<Engine> {
  if (!locate('WebKitWebDriver'))
    throw new Error('WebKitWebDriver is not on PATH. Debian has it in webkit2gtk-driver.');
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error('WebKitGTK needs a display: use xvfb-run.');
  const port = await freePort();

  async function send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  const driver = new Program('WebKitWebDriver', [`--port=${port}`], {}, () => send('GET', 'status'));
  await driver.start();
  type Session = { sessionId: string; capabilities: { browserVersion: string } };
  const { sessionId, capabilities } = await send<Session>('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  await send('POST', `${session}/window/rect`, WINDOW);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (script, argument = '') =>
      send('POST', `${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument],
      }),
    click: (point) => send('POST', `${session}/actions`, { actions: pressAt(point) }),
    screenshot: async () => Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await send('DELETE', session).finally(() => driver.kill('SIGTERM'));
    },
  };
}
