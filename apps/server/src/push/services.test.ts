import { expect, test } from 'vitest';
import { BROWSER_SERVICES, listedAddress, readServices } from './services.ts';

const TWO = ['a.test', '*.b.test'];

test.for([
  ['a.test,*.b.test', TWO],
  [' A.Test , *.B.TEST ,', TWO],
  ['a.test *.b.test', TWO],
  ['a.test;\r\n.b.test', TWO],
  ['- a.test\n- *.b.test', TWO],
  ['"a.test, *.b.test"', TWO],
  ['["a.test", "*.b.test"]', TWO],
  ['“a.test”، \u200f*.b.test', TWO],
  ['ａ.test，*.b.test', TWO],
  ['https://a.test/send/x?y=1, https://*.b.test/', TWO],
  ['a.test., a.test:443, *.b.test', TWO],
  ['127.0.0.1:8443 [::1]:8443 localhost:8443', ['127.0.0.1:8443', '[::1]:8443', 'localhost:8443']],
  ['bücher.test', ['xn--bcher-kva.test']],
  ['default, a.test', [...BROWSER_SERVICES, 'a.test']],
  ['on', BROWSER_SERVICES],
  ['off', []],
  ['"None"', []],
  ['FALSE', []],
  ['0', []],
])('the list %j is read', ([typed, list]) => {
  expect(readServices(typed)).toEqual(list);
});

test.for([
  '*',
  '*.test',
  '*.test.',
  '*.0.0.1',
  'a*.b.test',
  'a.*.test',
  'http://a.test',
  'ada@a.test',
  'a.test:99999',
  'off, a.test',
  'of',
  '8443',
  ',',
])('the list %j is refused', (typed) => {
  expect(readServices(typed)).toBeUndefined();
});

test.for([
  'https://fcm.googleapis.com/fcm/send/x:y',
  'https://updates.push.services.mozilla.com/wpush/v2/x',
  'https://web.push.apple.com/x',
  'https://wns2-par02p.notify.windows.com/w/?token=x%2by',
  'HTTPS://FCM.googleapis.com:443/x',
])('%s is on the usual list', (endpoint) => {
  expect(listedAddress(endpoint, BROWSER_SERVICES)?.href).toBe(new URL(endpoint).href);
  expect(listedAddress(endpoint, [])).toBeUndefined();
});

test.for([
  'http://a.test/x',
  'wss://a.test/x',
  'a.test/x',
  'https://a.test:8443/x',
  'https://x.b.test:8443/x',
  'https://x.a.test/x',
  'https://b.test/x',
  'https://.b.test/x',
  'https://xb.test/x',
  'https://a.test.other.test/x',
  'https://a.test@other.test/x',
  'https://other.test@a.test/x',
  'https://other.test\\@a.test/x',
  'https://other.test/x.b.test',
  'https://other.test#.b.test',
  'https://*.b.test/x',
  'https://127.0.0.1/x',
  '',
])('%j is not on a list of a.test and *.b.test', (endpoint) => {
  expect(listedAddress(endpoint, TWO)).toBeUndefined();
});
