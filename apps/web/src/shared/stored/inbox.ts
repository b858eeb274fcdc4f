import { INBOX_PLACES, summarizeTables, type InboxAnswer } from '@facedown/client/routes';
import { chunk } from '@facedown/engine';
import { showWaiting } from '../browser/badge.ts';
import { amendPlaces, places, type Place } from './places.ts';

/** A match against bots alone can be left for ever, so it waits for nobody unless its pace is relaxed. */
export function isWaiting({ news, isPutAway, hasEnded }: Place): boolean {
  if (!news || isPutAway || hasEnded) return false;
  return news.claimants.length > 0 || (news.yourTurn && (news.hasPeople || news.isRelaxed));
}

function rank(place: Place): number {
  const { news, hasEnded } = place;
  if (hasEnded) return 3;
  if (isWaiting(place)) return 0;
  if (news?.unread) return 1;
  return 2;
}

const deadlineOf = (place: Place): number =>
  (isWaiting(place) && place.news?.yourTurn && place.news.endsAt) || Number.MAX_SAFE_INTEGER;

/** A person's tables, each once. Those that wait for them come first, the most urgent on top, and the rest by last use. */
export function tablesOf(person: string, all: readonly Place[]): Place[] {
  const seen = new Set<string>();
  return all
    .filter((place) => place.person === person)
    .toSorted((a, b) => rank(a) - rank(b) || deadlineOf(a) - deadlineOf(b))
    .filter(({ code }) => !seen.has(code) && seen.add(code));
}

/** Sets the installed app's badge to the number of tables that wait for anyone who uses this browser. */
function updateBadge(): Promise<void> {
  return showWaiting(
    places()
      .filter(isWaiting)
      .map(({ code }) => code),
  );
}

function changeFor(answer: InboxAnswer | undefined): Partial<Place> | undefined {
  if (!answer) return undefined;
  if (answer === 'unknown') return { hasEnded: undefined, news: undefined };
  if (answer === 'none') return { hasEnded: true };
  const { member, name, game, company, msLeft, ...news } = answer;
  const endsAt = msLeft === undefined ? undefined : Date.now() + msLeft;
  return { member, name, game, company, hasEnded: undefined, news: { ...news, endsAt } };
}

/** Asks the server about some places, and stores what it says. Whatever the answer, no place is forgotten. */
export async function refreshPlaces(
  site: string,
  wanted: readonly Place[],
  stop?: AbortSignal,
): Promise<void> {
  for (const some of chunk(wanted, INBOX_PLACES)) {
    const answers = await summarizeTables(
      site,
      some.map(({ code, token, chatRead }) => ({ code, token, chatRead })),
    );
    // A table that has been opened meanwhile knows better.
    if (stop?.aborted) return;
    const byToken = new Map(some.map(({ token }, index) => [token, answers[index]]));
    amendPlaces(({ token }) => changeFor(byToken.get(token)));
  }
  await updateBadge();
}
