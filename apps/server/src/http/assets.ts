import type { ServerResponse } from 'node:http';
import { basename } from 'node:path';

/** A worker takes its policy from its own file. Any other script, style sheet or font obeys the page's. */
const PART_OF_A_PAGE = /^(?!.*\.worker-).+\.(js|css|woff2)(\.gz|\.br)?$/;
const FOR_PAGES = [
  'content-security-policy',
  'cross-origin-resource-policy',
  'referrer-policy',
  'x-dns-prefetch-control',
];

/** On the public files that a table loads, these headers would protect nothing and come to 5 KB. */
export function dropPageHeaders(response: ServerResponse, path: string): void {
  if (PART_OF_A_PAGE.test(basename(path))) for (const name of FOR_PAGES) response.removeHeader(name);
}
