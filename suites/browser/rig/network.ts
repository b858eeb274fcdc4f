import type { Visitor } from './visitor.ts';

/** One visitor's connection. Playwright's own offline mode leaves open sockets open. */
export class Network {
  readonly #visitor: Visitor;

  private constructor(visitor: Visitor) {
    this.#visitor = visitor;
  }

  /** Call before the visitor opens a page. */
  static async of(visitor: Visitor): Promise<Network> {
    await visitor.page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(...call: ConstructorParameters<typeof WebSocket>) {
          super(...call);
          addEventListener('cut-sockets', () => this.close(), { once: true });
        }
      };
    });
    return new Network(visitor);
  }

  /** Resolves once the page has noticed. */
  async drop(): Promise<void> {
    const { page } = this.#visitor;
    // Without a ticket from the routes, no new socket is opened.
    await page.route('**/api/**', (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event('cut-sockets')));
    await this.#visitor.id('reconnecting').waitFor();
  }

  /** Resolves once the page is back, by its own doing. */
  async restore(): Promise<void> {
    await this.#visitor.page.unrouteAll({ behavior: 'wait' });
    await this.#visitor.id('reconnecting').waitFor({ state: 'hidden' });
  }
}
