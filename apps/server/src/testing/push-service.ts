// A push service and its browsers, written from RFC 8030, 8188, 8291 and 8292 with none of the sender's libraries.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { PushMessage } from '@facedown/protocol';

export interface Posted {
  readonly message: PushMessage;
  /** The message as the browser would hand it to the service worker. */
  readonly text: string;
  readonly headers: IncomingHttpHeaders;
}

export interface StandInDevice {
  /** As a browser's `PushSubscription.toJSON()` gives it. */
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Every valid post, however it was answered. */
  readonly posts: Posted[];
  /** How the next posts are answered. When there are none left, with 201. */
  readonly answers: (number | ((response: ServerResponse) => unknown))[];
}

interface Secrets {
  readonly pair: ECDH;
  readonly auth: Buffer;
}

/** RFC 8291, section 3.4, on a single record of RFC 8188. */
export function decrypt(body: Buffer, { pair, auth }: Secrets): string {
  const [salt, recordSize, keyEnd] = [body.subarray(0, 16), body.readUInt32BE(16), 21 + body.readUInt8(20)];
  const [senderKey, record] = [body.subarray(21, keyEnd), body.subarray(keyEnd)];
  assert.ok(record.length <= recordSize, 'more than one record');
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), senderKey]);
  const material = Buffer.from(hkdfSync('sha256', pair.computeSecret(senderKey), auth, info, 32));
  const derive = (name: string, bytes: number): Buffer =>
    Buffer.from(hkdfSync('sha256', material, salt, `Content-Encoding: ${name}\0`, bytes));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  assert.equal(padded[end], 2, 'the last record ends in 2');
  return padded.subarray(0, end).toString();
}

/** RFC 8292. `serverKey` is the one that the browser subscribed with. */
function checkSignature(authorization: string, serverKey: string, origin: string): void {
  const [, head = '', claims = '', signature = '', k] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  assert.equal(k, serverKey);
  const point = Buffer.from(serverKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  assert.ok(
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')),
  );
  const read = (part: string) => JSON.parse(Buffer.from(part, 'base64url').toString());
  assert.equal(read(head).alg, 'ES256');
  const { aud, exp, sub } = read(claims);
  assert.equal(aud, origin);
  assert.ok(exp * 1000 > Date.now() && exp * 1000 <= Date.now() + 86_400_000, 'it expires within a day');
  assert.match(sub, /^(mailto:|https:)/);
}

/** On loopback, under a certificate of its own. */
export class PushService {
  /** For `NODE_EXTRA_CA_CERTS`. */
  readonly certificateFile: string;
  readonly certificate: string;
  /** What was wrong with the posts that it refused. */
  readonly faults: string[] = [];
  connections = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), 'facedown-push-'));
  readonly #server: Server;
  readonly #devices = new Map<string, StandInDevice & Secrets & { serverKey: string }>();
  #port = 0;

  private constructor() {
    const keyFile = join(this.#folder, 'key.pem');
    this.certificateFile = join(this.#folder, 'certificate.pem');
    const flags =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -addext subjectAltName=IP:127.0.0.1';
    const name = `/CN=stand-in-${randomBytes(4).toString('hex')}`;
    execFileSync(
      'openssl',
      [...flags.split(' '), '-subj', name, '-keyout', keyFile, '-out', this.certificateFile],
      { stdio: 'pipe' },
    );
    this.certificate = readFileSync(this.certificateFile, 'utf8');
    this.#server = createServer(
      { key: readFileSync(keyFile), cert: this.certificate },
      (request, response) => {
        this.#receive(request, response).catch((error: unknown) => {
          this.faults.push(String(error));
          response.writeHead(400).end();
        });
      },
    );
    this.#server.on('connection', () => this.connections++);
  }

  static async start(): Promise<PushService> {
    const service = new PushService();
    await once(service.#server.listen(0, '127.0.0.1'), 'listening');
    service.#port = (service.#server.address() as AddressInfo).port;
    return service;
  }

  /** For `PUSH_SERVICES`. */
  get host(): string {
    return `127.0.0.1:${this.#port}`;
  }

  /** A browser that has subscribed with a server's public key. */
  device(serverKey: string): StandInDevice {
    const [pair, auth, path] = [
      createECDH('prime256v1'),
      randomBytes(16),
      `/send/${randomBytes(16).toString('hex')}`,
    ];
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
    const device = {
      subscription: { endpoint: `https://${this.host}${path}`, keys },
      posts: [],
      answers: [],
    };
    this.#devices.set(path, { ...device, pair, auth, serverKey });
    return device;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const device = this.#devices.get(url);
    assert.ok(device && method === 'POST', 'a post to a subscription');
    checkSignature(headers.authorization ?? '', device.serverKey, `https://${this.host}`);
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert.match(String(headers.ttl), /^\d+$/);
    assert.match(String(headers.topic), /^[\w-]{1,32}$/);
    assert.match(String(headers.urgency), /^(very-low|low|normal|high)$/);
    const body = await buffer(request);
    assert.ok(body.length <= 4096, 'at most 4096 bytes');
    const text = decrypt(body, device);
    device.posts.push({ message: JSON.parse(text) as PushMessage, text, headers });
    const answer = device.answers.shift() ?? 201;
    if (typeof answer === 'number') response.writeHead(answer).end();
    else answer(response);
  }
}
