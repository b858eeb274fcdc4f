import type { ServerFacts } from '@facedown/protocol';
import { liveServer } from '../admin/dispatch.ts';
import { localUrl, networkUrls } from '../http/addresses.ts';
import type { Settings } from '../settings.ts';
import { note, ok, problem, type Finding } from './finding.ts';
import { checkSite, get, probeIn } from './site.ts';

const SAME_SETTINGS = 'Run this with the settings that the server was started with.';

/** The public address that the running server has, which under `--share` is its tunnel's. */
async function addressInUse(local: string): Promise<string | undefined> {
  const { share } = (await (await get(`${local}api/server`)).json()) as Partial<ServerFacts>;
  return share?.reach === 'anywhere' ? share.url : undefined;
}

/** Finds the running server on this machine, and then by the address that friends open. */
export async function checkServer(settings: Settings): Promise<Finding[]> {
  const { dataDir, databaseUrl, publicUrl, nodeUrl } = settings;
  const live = databaseUrl ? 'stopped' : await liveServer(dataDir);
  const { port, backupFault } =
    typeof live === 'object' ? live : { port: settings.port, backupFault: undefined };
  if (port === 0)
    return [problem('With PORT=0 the server cannot be found.', 'Set PORT to the port that it printed.')];
  const local = localUrl(settings, port, '127.0.0.1');
  const isFolderHeld = live !== 'stopped';

  const response = await get(`${local}probe`).catch(() => undefined);
  if (!response && isFolderHeld)
    return [problem(`A server has the data folder, but nothing answers at ${local}`, SAME_SETTINGS)];
  if (!response)
    return [
      problem(
        `No server answers at ${local} so no page or socket was tried.`,
        'Start it, and run this again beside it.',
      ),
    ];
  const { instance } = (await probeIn(response)) ?? {};
  if (!instance)
    return [
      problem(`Another program, or an older Facedown, has port ${port}.`, 'Stop it, or set another PORT.'),
    ];
  if (!databaseUrl && !isFolderHeld)
    return [problem(`The Facedown at ${local} keeps its tables somewhere else.`, SAME_SETTINGS)];

  const findings = [
    (await get(`${local}healthz`)).ok
      ? ok(`The server runs at ${local} and can store moves.`)
      : problem(
          `The server at ${local} cannot store moves.`,
          'Its log gives the cause, under "moves cannot be stored".',
        ),
  ];
  if (backupFault)
    findings.push(
      problem(`The last backup failed: ${backupFault}`, 'Put that right, or set another BACKUP_DIR.'),
    );
  const url = await addressInUse(local);
  if (publicUrl && url !== publicUrl && !url?.endsWith('.trycloudflare.com/'))
    return [
      ...findings,
      problem(`The server's invitations carry ${url ?? 'no public address'}, not PUBLIC_URL.`, 'Restart it.'),
    ];
  if (url) return [...findings, ...(await checkSite({ url, local, instance, nodeUrl }))];

  const [network] = networkUrls(settings, port);
  const reach = network
    ? `only friends on your network can join, at ${network}`
    : 'invitations carry no public address.';
  return [
    ...findings,
    ...(await checkSite({ url: local, local, instance })),
    note(`There is no PUBLIC_URL, so ${reach}`, 'For friends elsewhere, start it with --share.'),
  ];
}
