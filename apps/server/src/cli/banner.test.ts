import { renderUnicodeCompact } from 'uqr';
import { expect, test, vi } from 'vitest';
import { readSettings } from '../settings.ts';
import { banner } from './banner.ts';

vi.mock('node:os', async (original) => {
  const at = (address, more) => ({ address, family: 'IPv4', internal: false, ...more });
  const networkInterfaces = () => ({
    lo: [at('127.0.0.1', { internal: true })],
    docker0: [at('172.17.0.1')],
    'VMware Network Adapter VMnet8': [at('192.168.153.1')],
    'Ethernet 2': [at('192.168.56.1', { mac: '0a:00:27:00:00:05' })],
    'vEthernet (WSL)': [at('172.22.64.1')],
    Tailscale: [at('100.101.102.103')],
    bridge100: [at('192.168.64.1')],
    wlan0: [at('fe80::1', { family: 'IPv6' }), at('192.168.1.20')],
  });
  return { ...(await original()), networkInterfaces };
});

test.for([
  [
    {},
    ['localhost', '192.168.1.20', '192.168.64.1', '100.101.102.103'].map((host) => `http://${host}:2567/`),
  ],
  [{ HOST: '192.168.1.20' }, ['http://192.168.1.20:2567/', 'http://192.168.1.20:2567/']],
  [{ PUBLIC_URL: 'https://example.org/cards' }, ['http://localhost:2567/', 'https://example.org/cards/']],
])('with %o it lists %j, with a QR code of the likeliest for a friend', ([env, addresses]) => {
  const text = banner(readSettings(env), 2567);
  expect(text.match(/https?:\S+/g)).toEqual(addresses);
  expect(text).toContain(renderUnicodeCompact(addresses[1], { border: 2 }));
});

test.for([
  ['127.0.0.1', 'http://127.0.0.1:2567/'],
  ['::1', 'http://[::1]:2567/'],
])('on %s, which no phone can reach, it has no QR code', ([HOST, address]) => {
  const text = banner(readSettings({ HOST }), 2567);
  expect(text.match(/https?:\S+/g)).toEqual([address]);
  expect(text).not.toMatch(/[█▀▄]/);
});

test("it does not show a database's password", () => {
  expect(banner(readSettings({ DATABASE_URL: 'postgres://ada:sesame@db/cards' }), 2567)).not.toContain(
    'sesame',
  );
});

test('it names the settings that .env gave', () => {
  expect(banner(readSettings({}), 2567, ['PORT', 'KEEP_DAYS'])).toMatch(/Read from \.env +PORT, KEEP_DAYS\n/);
  expect(banner(readSettings({}), 2567)).not.toContain('.env');
});
