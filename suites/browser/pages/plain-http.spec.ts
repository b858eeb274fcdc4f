import { seal, type MatchRecord } from '@facedown/engine';
import type { Visitor } from '../rig/visitor.ts';
import { closeSheet, expect, isOver, playUntil, test } from './test.ts';
import { plainHttpLaunch, plainHttpUrl } from './plain-http.ts';

test.use({ launchOptions: plainHttpLaunch() });

test('the invitation is copied where there is no clipboard API', async ({ visit, server }) => {
  const visitor = await visit({ site: plainHttpUrl(server), size: 'desktop' });
  const code = (await visitor.create('golf6')).replace(' ', '');
  expect(await visitor.page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await visitor.id('invite-copy').click();
  await expect(visitor.id('invite-copy')).toHaveText('Copied');

  await visitor.id('chat').click();
  await visitor.id('chat-input').press('ControlOrMeta+v');
  await expect(visitor.id('chat-input')).toHaveValue(`${plainHttpUrl(server)}/t/${code}`);
});

/** Opens the replay as a dishonest server might serve it, and gives the check's bad findings. */
async function findingsOn({ page }: Visitor, address: string, record: MatchRecord): Promise<string[]> {
  await page.route('**/api/replays/*', (route) => route.fulfill({ json: record }), { times: 1 });
  await page.goto(address);
  const findings = page.getByTestId('findings');
  await expect(findings).toHaveAttribute('data-outcome', 'failed');
  return findings.locator('.bad').evaluateAll((all) => all.map((each) => each.dataset.finding));
}

test('the shuffle check passes an honest match, and fails a tampered record', async ({
  visit,
  server,
  api,
}) => {
  const visitor = await visit({ site: plainHttpUrl(server) });
  const host = await api.create('golf-sudden', { holes: 1 });
  await host.addBot();
  await visitor.join(host.code);
  expect(await visitor.page.evaluate(() => 'subtle' in crypto)).toBe(false);
  const recordOf = async (match: number): Promise<MatchRecord> =>
    (await fetch(`${server.url}/api/replays/${host.replays[match].id}`)).json();
  await host.start();
  // Only after the deal, or its randomness would replace the page's.
  const ada = await api.share(visitor);
  await playUntil([host, ada], isOver);

  await expect(visitor.id('verdict')).toHaveAttribute('data-outcome', 'passed');
  await visitor.id('verdict').click();
  await expect(visitor.id('findings')).toContainText(`steps compared: ${host.step + 1}`);
  await closeSheet(visitor);
  const address = (await visitor.id('replay').getAttribute('href')) ?? '';
  await host.start();
  await playUntil([host, ada], isOver);
  await expect.poll(() => host.replays).toHaveLength(2);
  const [honest, another] = [await recordOf(0), await recordOf(1)];

  const serverSeed = 'a'.repeat(64);
  const reseeded = seal({ ...honest, shuffle: { ...honest.shuffle, serverSeed } });
  expect(await findingsOn(visitor, address, reseeded)).toEqual(['recordWrong']);
  // A record that is sound in itself is caught only by what the browser saw in play.
  expect(await findingsOn(visitor, address, another)).toEqual(['sealWrong', 'viewsWrong']);
});
