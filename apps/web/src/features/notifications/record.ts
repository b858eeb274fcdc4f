// What the pages and the service worker both know of this device's notifications. A worker cannot read
// `localStorage`, so it is kept in Cache Storage. `site` is the server's address.

export interface NotifiedSeat {
  readonly code: string;
  readonly token: string;
  /** How the server's messages name it. */
  readonly id: string;
  /** Someone else uses this browser too, so a notification must say whose it is. */
  readonly isShared?: boolean;
}

/** A worker is woken with no page and perhaps no way to the server, so the pages leave it what it needs to say. */
export interface Words {
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  readonly dateLocale: string;
  /** Their names, by id. */
  readonly games: Readonly<Record<string, string>>;
  /** The messages of `push.json`, with each argument left in braces. */
  readonly lines: Readonly<Record<'nudge' | 'news' | 'named' | 'playBy', string>> & {
    readonly headings: Readonly<Record<string, string>>;
  };
}

export interface DeviceRecord {
  /** In the language that the pages last showed. */
  readonly words?: Words;
  /** The one that the server was last given. */
  readonly endpoint?: string;
  readonly seats: readonly NotifiedSeat[];
}

const NAME = 'facedown-notifications';

export async function readRecord(site: string): Promise<DeviceRecord> {
  try {
    const stored = await caches.match(new URL(NAME, site), { cacheName: NAME });
    const record = (await stored?.json()) as DeviceRecord;
    const isWhole = (seat: NotifiedSeat | null): boolean =>
      [seat?.code, seat?.token, seat?.id].every((text) => typeof text === 'string');
    return { ...record, seats: record.seats.filter(isWhole) };
  } catch {
    return { seats: [] };
  }
}

/** One change at a time, among all tabs and the worker. */
export async function changeRecord(
  site: string,
  change: (record: DeviceRecord) => DeviceRecord | Promise<DeviceRecord>,
): Promise<DeviceRecord> {
  return navigator.locks.request(NAME, async () => {
    const record = await change(await readRecord(site));
    await (await caches.open(NAME)).put(new URL(NAME, site), new Response(JSON.stringify(record)));
    return record;
  });
}
