import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { DIST, ServerProcess } from '../../process.ts';

type Trouble = 'down' | 'hang' | 502;

/** A copy of the built product under a path, behind a proxy on loopback that can fail. */
export class Site {
  url = '';
  server!: ServerProcess;
  /** The path of each request that has reached the proxy. */
  readonly asked: string[] = [];
  troubleWith: (path: string) => Trouble | undefined = () => undefined;
  readonly #web: string;

  readonly #proxy = createServer((request, response) => {
    const { url: path = '', method, headers } = request;
    this.asked.push(path);
    const trouble = this.troubleWith(path);
    if (trouble === 'down') response.destroy();
    if (trouble === 502) response.writeHead(502, { 'content-type': 'text/html' }).end('Bad gateway');
    if (trouble) return;
    const onward = forward(this.server.url + path, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });

  private constructor(folder: string) {
    this.#web = join(folder, 'web');
  }

  static async start(folder: string): Promise<Site> {
    cpSync(DIST, folder, { recursive: true });
    const site = new Site(folder);
    await once(site.#proxy.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${site.#proxy.address().port}/cards/`;
    site.server = await ServerProcess.start({ PUBLIC_URL: site.url }, join(folder, 'node/facedown.js'));
    return site;
  }

  get build(): string {
    const page = readFileSync(join(this.#web, 'index.html'));
    return createHash('sha256').update(page).digest('hex').slice(0, 12);
  }

  fail(trouble: Trouble | undefined): void {
    this.troubleWith = () => trouble;
    this.#proxy.closeAllConnections();
  }

  /** As if every file had changed: each gets another name, and the old ones go. */
  async upgrade(): Promise<void> {
    await this.server.kill('SIGTERM');
    const [assets, before] = [join(this.#web, 'assets'), this.build];
    const all = readdirSync(assets);
    const names = all.filter((name) => /\.(js|css)$/.test(name));
    // A page puts a message file's name together, so only its ending is found in the code.
    const endings = new Set(names.map((name) => name.replace(/.*(-.{8})\./, '$1\\.')));
    const anyName = new RegExp([...endings].join('|'), 'g');
    const renamed = (text: string): string => text.replace(anyName, (name) => name.replace(/\.\w+$/, 'x$&'));
    const rewrite = (from: string, to = from, change = renamed) =>
      writeFileSync(to, change(readFileSync(from, 'utf8')));
    for (const name of names) rewrite(join(assets, name), join(assets, renamed(name)));
    for (const name of all.filter((each) => !each.endsWith('.woff2'))) rmSync(join(assets, name));
    rewrite(join(this.#web, 'index.html'));
    rewrite(join(this.#web, 'sw.js'), undefined, (text) => renamed(text).replaceAll(before, this.build));
    await this.server.start();
  }

  async stop(): Promise<void> {
    this.#proxy.close().closeAllConnections();
    await this.server.stop();
  }
}
