import { accountFor, judge, mistakesOf, type Account } from '../../apps/web/src/features/review/review.ts';
import { allSeats, at, seal, selfPlay, type Game } from '../../packages/engine/src/index.ts';
import { forecastFor } from '../../packages/games/src/chances/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { mean, type Row } from '../harness/figures.ts';
import { SEED } from './levels.ts';
import type { Scenario } from './scenario.ts';

const MATCHES = 60;
const GAMES = ['golf6', 'skru', 'thwart', 'routines'];

/** The review's account of one round, for an easy bot against a normal one. */
async function easyAccount(game: Game, seed: string): Promise<Account> {
  const bot = await game.loadBot();
  const options = { [at(Object.keys(game.short), 0)]: 1 };
  const { header, steps, positions } = selfPlay({ game, bot, players: ['easy', 'normal'], options, seed });
  const match = { game, positions, record: seal({ ...header, steps, ending: { how: 'stopped' } }) };
  const forecast = forecastFor(game, at(positions, 0));
  if (!forecast) throw new Error(`${game.id} has no weights.`);
  const judgements = allSeats(2).map((seat) =>
    judge(
      match,
      forecast,
      [...mistakesOf(match, bot, seat)].flatMap((mistake) => mistake ?? []),
    ),
  );
  return accountFor(0, forecast.sides, judgements, forecast.chances(at(positions, steps.length)));
}

export const luck: Scenario = {
  about: `What the review puts an easy bot's results against a normal one down to. Takes the matches for each game: ${MATCHES}.`,
  limitMinutes: () => 20,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games.filter(({ id }) => GAMES.includes(id))) {
      const accounts: Account[] = [];
      for (const match of allSeats(numbers[0] ?? (quick ? 4 : MATCHES)))
        accounts.push(await easyAccount(game, `${SEED}:${match}`));
      const cards = accounts.map((account) => account.cards);
      const variance = mean(cards.map((each) => (each - mean(cards)) ** 2));
      rows.push({
        Game: game.id,
        'Result less 50': mean(accounts.map(({ start, end }) => end - start)),
        'Own slips': mean(accounts.map(({ own }) => own)),
        "Other's slips": mean(accounts.map(({ others }) => others)),
        Cards: mean(cards),
        'Give or take': 1.96 * Math.sqrt(variance / (cards.length - 1)),
      });
    }
    return {
      rows,
      note: 'Means, in percentage points. If the account is fair, "Cards" is 0 within its 95% interval.',
    };
  },
};
