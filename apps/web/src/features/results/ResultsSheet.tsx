import { differences, rulesInForce } from '../../board/houseRules.ts';
import { gameName, loadUi } from '../../games/index.ts';
import { linkTo } from '../../shared/browser/navigation.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { games } from '../../shared/rules.ts';
import { currentPerson } from '../../shared/stored/person.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { attemptOn, days } from '../daily/attempts.ts';
import { DayResult } from '../daily/DayResult.tsx';
import { gameOn } from '../daily/days.ts';
import './results.css';
import { allTotals, results, type Entry, type Terms, type Totals } from './results.ts';
import { asideWords, dayWord, scoreWord } from './words.ts';

const LATEST = 10;

function opponents({ levels, isDaily }: Terms): string {
  const level = new Set(levels).size === 1 ? String(levels[0]) : 'mixed';
  return isDaily
    ? spoken('practice').kinds.daily
    : spoken('practice').against({ count: levels.length, level });
}

function BestRow({ totals: { terms, played, won, best } }: { readonly totals: Totals }) {
  const words = spoken('results');
  const [game, ui] =
    usePart(terms.game, () => Promise.all([games.load(terms.game), loadUi(terms.game)])) ?? [];
  const rules =
    game && ui && !terms.isDaily
      ? differences(rulesInForce(game, ui, terms.options, terms.levels.length + 1))
      : [];
  const isOld = game && game.rulesVersion !== terms.rulesVersion;
  return (
    <li class="result-row" data-testid="best">
      <span>
        <strong>{gameName(terms.game)}</strong>
        <span class="muted">
          {[opponents(terms), ...rules, ...(isOld ? [words.oldRules] : [])].join(' · ')}
        </span>
        <span class="muted">{words.record({ won, played })}</span>
      </span>
      <b>{scoreWord(best)}</b>
    </li>
  );
}

function LatestRow({ entry }: { readonly entry: Entry }) {
  const words = spoken('results');
  const facts = [dayWord(entry.day), opponents(entry.terms), ...(entry.won ? [words.won] : [])];
  return (
    <li>
      <a class="result-row" data-testid="latest" {...linkTo({ page: 'replay', id: entry.id })}>
        <span>
          <strong>{gameName(entry.terms.game)}</strong>
          <span class="muted">{facts.join(' · ')}</span>
          {entry.asides.length > 0 && (
            <span class="muted">{words.shareAsides({ asides: asideWords(entry) })}</span>
          )}
        </span>
        <b>{scoreWord(entry.score)}</b>
        <Icon name="forward" />
      </a>
    </li>
  );
}

export function ResultsSheet({ day, onClose }: { readonly day: string; readonly onClose: () => void }) {
  const words = spoken('results');
  const all = results.read(currentPerson.value);
  const attempt = attemptOn(days.read(currentPerson.value), day);
  const totals = allTotals(all);
  const latest = all.recent.slice(-LATEST).toReversed();
  return (
    <Sheet name="results" title={spoken('today').results} onClose={onClose}>
      {attempt?.outcome && (
        <section class="own-results">
          <h3>
            {spoken('today').title} · {gameName(gameOn(day).game)}
          </h3>
          <DayResult attempt={attempt} />
        </section>
      )}
      {totals.length > 0 && (
        <section class="own-results">
          <h3>{words.bests}</h3>
          <ul class="plain-list">
            {totals.map((each) => (
              <BestRow key={JSON.stringify(each.terms)} totals={each} />
            ))}
          </ul>
        </section>
      )}
      {latest.length > 0 && (
        <section class="own-results">
          <h3>{words.latest}</h3>
          <ul class="plain-list">
            {latest.map((each) => (
              <LatestRow key={each.id} entry={each} />
            ))}
          </ul>
        </section>
      )}
      {latest.length === 0 && <p>{words.none}</p>}
      <p class="muted">{words.about}</p>
    </Sheet>
  );
}
