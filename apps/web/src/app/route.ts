export type Route =
  | { readonly page: 'home' }
  /** `seat` is the token in a link that moves a seat to this device. */
  | { readonly page: 'table'; readonly code: string; readonly seat?: string }
  | { readonly page: 'watch'; readonly key: string }
  | { readonly page: 'replay'; readonly id: string };

/** `site` is the server's own address, which may have a path. Nothing for an address that is no page. */
export function readRoute(address: string, site: string): Route | undefined {
  const { pathname, hash } = new URL(address);
  const prefix = new URL(site).pathname;
  const [kind, name] = pathname.slice(`${pathname}/`.startsWith(prefix) ? prefix.length : 1).split('/');
  if (name && kind === 'w') return { page: 'watch', key: name };
  if (name && kind === 'r') return { page: 'replay', id: name };
  if (name && kind === 't') return { page: 'table', code: name, seat: /^#seat=([\w-]+)/.exec(hash)?.[1] };
  return kind ? undefined : { page: 'home' };
}

function pathOf(route: Route): string {
  switch (route.page) {
    case 'home':
      return './';
    case 'table':
      // A fragment reaches no server, log or link preview.
      return `t/${route.code}${route.seat ? `#seat=${route.seat}` : ''}`;
    case 'watch':
      return `w/${route.key}`;
    case 'replay':
      return `r/${route.id}`;
  }
}

export function addressOf(route: Route, site: string): string {
  return new URL(pathOf(route), site).href;
}
