// Runs the server from source, restarting on a change, behind Vite, which reloads the page.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const port = Number(process.env.PORT ?? 2567);
const serverPort = port + 1;
const target = `http://127.0.0.1:${serverPort}`;

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'apps/server/src/cli/main.ts'],
  {
    cwd: root,
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(serverPort) },
    // Its banner would name the port that has no web client.
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);

const vite = await createServer({
  root: `${root}apps/web`,
  server: {
    port,
    strictPort: true,
    host: process.env.HOST ?? '127.0.0.1',
    proxy: { '/api/': target, '^/.*\\?sessionId=': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();

for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => {
    server.kill(signal);
    void vite.close().then(() => process.exit(0));
  });
}
