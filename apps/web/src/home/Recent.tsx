import { showCode } from '@facedown/protocol';
import { CoverArt } from '../app/CoverArt.tsx';
import { linkTo } from '../app/navigation.ts';
import { places } from '../app/places.ts';
import { coverOf } from '../games/index.ts';
import { Icon } from '../parts/Icon.tsx';
import { isolate, leftToRight } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import { HOME_WORDS } from './words.ts';

const SHOWN = 3;

export function Recent() {
  const words = spoken(HOME_WORDS);
  const latest = places()
    .filter(({ code }, index, all) => all.findIndex((place) => place.code === code) === index)
    .slice(0, SHOWN);
  if (latest.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="recent">
      <h2 id="recent">{words.recent}</h2>
      <ul class="plain-list shelf">
        {latest.map(({ code, game, company }) => {
          const cover = coverOf(game);
          return (
            <li key={code}>
              <a class="panel recent" data-testid="recent-table" {...linkTo({ page: 'table', code })}>
                {cover && <CoverArt cover={cover} />}
                <span>
                  <strong>{cover && spoken(cover.words).name}</strong>
                  <span class="muted">
                    {[leftToRight(showCode(code)), ...company.map(isolate)].join(' · ')}
                    {company.length === 0 && ` · ${words.alone}`}
                  </span>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
