import type { BrowserContext } from '@playwright/test';

/** Adds to `faults` each uncaught error, breach of the content security policy and request to another host. */
export async function watchForFaults(context: BrowserContext, site: string, faults: string[]): Promise<void> {
  const checkHost = (address: string): void => {
    const { protocol, host } = new URL(address);
    if (/^(http|ws)/.test(protocol) && host !== new URL(site).host) faults.push(`Request to ${address}`);
  };
  context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack || fault.error()}`));
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  await context.exposeFunction('reportViolation', (what: string) => faults.push(`CSP violation: ${what}`));
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    reportViolation(event.violatedDirective + ' ' + event.blockedURI))`);
}
