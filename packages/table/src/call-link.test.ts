import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { isCallLink, readCallLink } from './call-link.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const MEET = 'https://meet.google.com/abc-defg-hij';
const ZOOM = 'https://us02web.zoom.us/j/123456789?pwd=aBc.1';

test.for([
  [MEET, MEET],
  [` \u00a0${MEET}\r\n`, MEET],
  ['meet.google.com/abc-defg-hij', MEET],
  ['Meet.Google.com/abc-defg-hij', MEET],
  ['HTTPS://MEET.GOOGLE.COM:443/abc-defg-hij', MEET],
  ['ｈｔｔｐｓ：／／meet.google.com/abc-defg-hij', MEET],
  [`\ufeff\u200f\u202a${MEET}\u202c\u200b`, MEET],
  [`<${MEET}>`, MEET],
  [`“${MEET}”`, MEET],
  [`'${MEET}'`, MEET],
  [`**${MEET}**`, MEET],
  [`[our call](${MEET})`, MEET],
  [`Join us (${MEET}).`, MEET],
  [`Link:${MEET}`, MEET],
  [`انضموا هنا ${MEET}، الآن`, MEET],
  ['To join, open (meet.google.com/abc-defg-hij) or write to help.example', MEET],
  [`Ada is inviting you.\r\n\r\nJoin\r\n${ZOOM}\r\n\r\nFind your number: https://zoom.us/u/abc`, ZOOM],
  [`App: zoommtg://zoom.us/join Web: ${ZOOM}`, ZOOM],
  ['https://call.example/room_(2)', 'https://call.example/room_(2)'],
  ['call.example:8443/a#key=b', 'https://call.example:8443/a#key=b'],
  ['call.example', 'https://call.example/'],
  ['https://call.example/@ada', 'https://call.example/@ada'],
  ['https://meet.google.com\\@other.example', 'https://meet.google.com/@other.example'],
  ['https://z\u043e\u043em.us/j/1', 'https://xn--zm-fmca.us/j/1'],
  [' \n\u200b', ''],
])('%j is understood', ([pasted, link]) => {
  expect(readCallLink(pasted)).toBe(link);
  expect([readCallLink(link), isCallLink(link)]).toEqual([link, true]);
});

test.for([
  ['http://meet.google.com/abc', 'not-https'],
  ['zoommtg://zoom.us/join?confno=1', 'not-https'],
  ['javascript://call.example/%0aalert(1)', 'not-https'],
  ['javascript:alert(1)', 'missing'],
  ['data:text/html,call.example/', 'missing'],
  ['abc-defg-hij', 'missing'],
  ['123 456 7890', 'missing'],
  ['ada@call.example', 'missing'],
  ['See you there.Bye now', 'missing'],
  ['https://', 'missing'],
  ['https://meet.google.com@other.example/', 'credentials'],
  ['https://:secret@call.example/', 'credentials'],
  [`https://call.example/${'a'.repeat(2000)}`, 'too-long'],
  [`https://call.example/${'ن'.repeat(400)}`, 'too-long'],
  ['a '.repeat(4000), 'too-long'],
])('%j is refused', ([pasted, why]) => {
  expect(() => readCallLink(pasted)).toThrow(expect.objectContaining({ code: `call-link-${why}` }));
});

test('the link is kept through a refusal and a restart, and is no part of the table view', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  await ada.send({ type: 'configure', settings: { callLink: MEET } });
  await ada.send({ type: 'configure', settings: { locked: true } });
  await expect(ada.send({ type: 'configure', settings: { callLink: 'soon' } })).rejects.toThrow('call-link');
  await at.restart();
  expect(at.table.state.settings.callLink).toBe(MEET);
  expect(JSON.stringify(at.view)).not.toContain('google');
});

test.for([{ callLink: MEET }, { showCode: true }])('a stand-in cannot set %j', async (settings) => {
  const [at, ada, bo] = await TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });
  ada.disconnect();
  await at.pass(AWAY_SECONDS);
  expect(at.view.host).toBe(bo.id);
  await expect(bo.send({ type: 'configure', settings })).rejects.toMatchObject({ code: 'host-only' });
});
