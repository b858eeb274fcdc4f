// Calls from one thread to another. News shares the port, so it arrives before the answer of the call that caused it.
import { Refusal, type Detail } from '@facedown/engine';

/** A worker, a worker's own scope, or one end of a `MessageChannel`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
  start?(): void;
}

type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => Promise<unknown> };

interface Call {
  readonly id: number;
  readonly name: string;
  readonly args: unknown[];
}

type Reply<News> =
  | { readonly news: News }
  | { readonly id: number; readonly value?: unknown; readonly refused?: { code: string; detail: Detail } };

/** Answers the calls that come through a port. */
export function serve<Api extends Methods<Api>>(
  port: Port,
  api: Api,
  report: (error: unknown) => void,
): void {
  port.addEventListener('message', ({ data: { id, name, args } }: MessageEvent<Call>) => {
    api[name as keyof Api](...(args as never[])).then(
      (value) => port.postMessage({ id, value }),
      (error: unknown) => {
        if (!(error instanceof Refusal)) report(error);
        const { code, detail } = error instanceof Refusal ? error : new Refusal('page-broken');
        port.postMessage({ id, refused: { code, detail } });
      },
    );
  });
  port.start?.();
}

export function sendNews<News>(port: Port, news: News): void {
  port.postMessage({ news } satisfies Reply<News>);
}

/** Calls what `serve` offers at the other end of a port. */
export class Caller<Api extends Methods<Api>, News = never> {
  /** The code with which every call is now refused. */
  ended: string | undefined;
  readonly #port: Port;
  readonly #open = new Map<number, { resolve(value: never): void; reject(error: Refusal): void }>();
  #count = 0;

  constructor(port: Port, onNews?: (news: News) => void) {
    this.#port = port;
    port.addEventListener('message', ({ data }: MessageEvent<Reply<News>>) => {
      if (this.ended) return;
      if ('news' in data) return onNews?.(data.news);
      const call = this.#open.get(data.id);
      this.#open.delete(data.id);
      if (data.refused) call?.reject(new Refusal(data.refused.code, data.refused.detail));
      else call?.resolve(data.value as never);
    });
    port.start?.();
  }

  /** Rejects with a `Refusal`. */
  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Refusal(this.ended);
      const id = this.#count++;
      this.#open.set(id, { resolve, reject });
      this.#port.postMessage({ id, name, args } satisfies Call);
    });
  }

  end(code: string): void {
    this.ended = code;
    for (const call of this.#open.values()) call.reject(new Refusal(code));
    this.#open.clear();
  }
}
