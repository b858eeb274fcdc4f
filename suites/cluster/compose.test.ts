import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings, SETTINGS } from '../../apps/server/src/settings.ts';
import { ServerProcess } from '../process.ts';
import { locate } from './rig/program.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const dockerfile = readFileSync(`${root}/Dockerfile`, 'utf8');
const env = { PATH: process.env.PATH, HOME: process.env.HOME };

const [compose, ...composeArgs] =
  [[locate('docker'), 'compose'], [locate('docker-compose')]].find(
    ([program, ...args]) => program && spawnSync(program, [...args, 'version'], { env }).status === 0,
  ) ?? [];
if (!compose)
  throw new Error('The cluster suite needs docker compose or docker-compose. It needs no engine.');

/** A profile, as Compose reads it. A warning fails the test. */
function project(profile, settings = {}) {
  const flags = ['--env-file', devNull, ...(profile ? ['--profile', profile] : [])];
  const { status, stdout, stderr } = spawnSync(
    compose,
    [...composeArgs, ...flags, 'config', '--format', 'json'],
    {
      cwd: root,
      env: { ...env, ...settings },
      encoding: 'utf8',
    },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const services = (profile, settings) => project(profile, settings).services;

/** The proxy's Caddyfile must be there, and be given each server that it asks for. */
function expectConfigured({ volumes, environment }, file) {
  const { source } = volumes.find(({ target }) => target === '/etc/caddy/Caddyfile');
  expect(source.endsWith(`deploy/${file}`) && existsSync(source)).toBe(true);
  const asked = [...readFileSync(source, 'utf8').matchAll(/\{\$(\w+)/g)].map(([, name]) => name);
  expect(new Set(asked)).toEqual(new Set([...Object.keys(environment), 'CADDY_OPTIONS']));
}

test('by default there is one container, not root, with a volume for its data', () => {
  const { facedown, ...others } = services();
  expect(others).toEqual({});
  expect(facedown.volumes).toMatchObject([{ type: 'volume', target: /DATA_DIR=(\S+)/.exec(dockerfile)[1] }]);
  expect(facedown.ports).toMatchObject([{ published: '2567', target: 2567 }]);
  expect(facedown.ports[0].host_ip).toBeUndefined();
  expect(readSettings(facedown.environment).publicUrl).toBeUndefined();
  expect(dockerfile).toMatch(/^USER node$/m);
});

test("the health check, which is also the image's, passes only while the server runs", async () => {
  const [, ...command] = services().facedown.healthcheck.test;
  expect(JSON.parse(/CMD (\[.*\])/.exec(dockerfile)[1])).toEqual(command);
  const server = await ServerProcess.start();
  onTestFinished(() => server.stop());
  const check = () =>
    execFileSync(process.execPath, command.slice(1), { env: { PORT: server.port }, stdio: 'pipe' });
  check();
  await server.kill();
  expect(check).toThrow('Command failed');
});

test('every setting reaches the server, but those that the container fixes', () => {
  const { environment } = services().facedown;
  const withheld = Object.values(SETTINGS).flatMap(({ name }) => (name in environment ? [] : [name]));
  expect(new Set(withheld)).toEqual(
    new Set(['PORT', 'HOST', 'DATA_DIR', 'BACKUP_DIR', 'DATABASE_URL', 'REDIS_URL', 'NODE_URL']),
  );
});

test('the https profile adds Caddy, and leaves the plain port to this machine', () => {
  const { facedown, caddy, ...others } = services('https', { DOMAIN: 'cards.example', PREFIX: '/cards' });
  expect(others).toEqual({});
  expectConfigured(caddy, 'Caddyfile');
  expect(caddy.environment).toEqual({ DOMAIN: 'cards.example', PREFIX: '/cards', SERVER: 'facedown:2567' });
  const { publicUrl, trustProxy } = readSettings(facedown.environment);
  expect(publicUrl).toBe('https://cards.example/cards/');
  expect(trustProxy.split(',')).toContain(caddy.networks.default.ipv4_address);
  expect(facedown.ports).toMatchObject([{ host_ip: '127.0.0.1' }]);
});

test('the tunnel profile adds a tunnel that opens no port, and is a named one if given a token', () => {
  const { facedown, tunnel, ...others } = services('tunnel');
  expect(others).toEqual({});
  expect(tunnel.ports).toBeUndefined();
  expect(tunnel.command.at(-1)).toBe('http://facedown:2567');
  expect(facedown.environment.TRUST_PROXY.split(',')).toContain(tunnel.networks.default.ipv4_address);
  const named = services('tunnel', { TUNNEL_TOKEN: 'token' }).tunnel;
  expect([named.command.at(-1), named.environment]).toEqual(['run', { TUNNEL_TOKEN: 'token' }]);
});

test('the cluster profile has two servers, PostgreSQL and Redis, which only Caddy exposes', () => {
  const all = services('cluster', { DOMAIN: 'cards.example' });
  expectConfigured(all.cluster, 'cluster.Caddyfile');
  for (const name of ['a', 'b']) {
    const { nodeUrl, databaseUrl, redisUrl } = readSettings(all[`server-${name}`].environment);
    expect(nodeUrl).toBe(`https://cards.example/node/${name}/`);
    expect([databaseUrl, redisUrl].map((url) => new URL(url).host)).toEqual(['postgres', 'redis']);
    // The inner network has no way to a push service.
    expect(Object.keys(all[`server-${name}`].networks)).toEqual(['inner', 'outbound']);
    expect(all.cluster.environment[`SERVER_${name.toUpperCase()}`]).toBe(`server-${name}:2567`);
  }
  for (const name of ['server-a', 'server-b', 'postgres', 'redis']) expect(all[name].ports).toBeUndefined();
  expect(all.postgres.volumes).toMatchObject([{ type: 'volume' }]);
});

test("PostgreSQL's password may hold any character", () => {
  const POSTGRES_PASSWORD = 'a/b#c@d%e?';
  const all = services('cluster', { POSTGRES_PASSWORD });
  const { environment } = all['server-a'];
  expect(readSettings(environment).databaseUrl).toBe('postgres://facedown@postgres/facedown');
  expect([environment.PGPASSWORD, all.postgres.environment.POSTGRES_PASSWORD]).toEqual([
    POSTGRES_PASSWORD,
    POSTGRES_PASSWORD,
  ]);
});

test('the image has the Node that the checks run, unless another is named', () => {
  const image = `node:${/^LTS=(\d+)/m.exec(readFileSync(`${root}/.ci/run`, 'utf8'))[1]}-slim`;
  expect(dockerfile).toContain(`ARG NODE_IMAGE=${image}\n`);
  expect(services().facedown.build.args).toEqual({ NODE_IMAGE: image });
  expect(services('', { NODE_IMAGE: 'node:22-slim' }).facedown.build.args.NODE_IMAGE).toBe('node:22-slim');
});

test('whatever opens a port has IPv6, on a network that it shares with no server or proxy', () => {
  const withIpv6 = (profile, service) => {
    const { services: all, networks } = project(profile);
    return Object.keys(all[service].networks).filter((name) => networks[name].enable_ipv6);
  };
  expect(withIpv6('https', 'facedown')).toEqual(['border-server']);
  expect(withIpv6('https', 'caddy')).toEqual(['border-proxy']);
  expect(withIpv6('cluster', 'cluster')).toEqual(['border-proxy']);
  expect(Object.values(project('https', { IPV6: 'false' }).networks).some((each) => each.enable_ipv6)).toBe(
    false,
  );
});
