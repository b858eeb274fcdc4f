import type { Visitor } from './visitor.ts';

/** Runs in the page. All else still passes, so the socket stays sound however long a move is held. */
function hold(): void {
  // oxlint-disable-next-line unbound-method -- it is called with its socket
  const { send } = WebSocket.prototype;
  const held: [WebSocket, Uint8Array<ArrayBuffer>][] = [];
  WebSocket.prototype.send = function (this: WebSocket, data: Uint8Array<ArrayBuffer>) {
    if (new TextDecoder().decode(data).includes('move')) held.push([this, new Uint8Array(data)]);
    else send.call(this, data);
  };
  function release(event: Event): void {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) {
      socket.send(data);
      if ((event as CustomEvent<boolean>).detail) socket.close();
    }
  }
  addEventListener('release-moves', release, { once: true });
}

/** Leaves a page's moves unanswered until they are released. With `thenDrop`, the answer is lost with the socket. */
export async function holdMoves({ page }: Visitor): Promise<(how?: { thenDrop: boolean }) => Promise<void>> {
  await page.evaluate(hold);
  return async (how) => {
    await page.evaluate(
      (detail) => dispatchEvent(new CustomEvent('release-moves', { detail })),
      !!how?.thenDrop,
    );
  };
}
