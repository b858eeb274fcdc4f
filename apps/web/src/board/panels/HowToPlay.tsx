import { usePart } from '../../shared/browser/upgrade.ts';
import { Overdue } from '../../shared/ui/Overdue.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { differences, type RulesInForce } from '../houseRules.ts';
import './pictures.css';

/** A game on one screen, as it is played here. It goes inside a sheet, or anywhere under a second-level heading. */
export function HowToPlay({ rules }: { readonly rules: RulesInForce }) {
  const { game, ui, options } = rules;
  const howToPlay = usePart(game.id, () => ui.loadHowToPlay());
  if (!howToPlay)
    return (
      <div class="topics-to-come" aria-busy="true">
        <Overdue />
      </div>
    );
  const houseRules = differences(rules);
  return (
    <>
      {houseRules.length > 0 && (
        <section class="house-rules-list" data-testid="house-rules-list">
          <h3>{spoken('board').houseRules}</h3>
          <ul>
            {houseRules.map((phrase) => (
              <li key={phrase}>{phrase}</li>
            ))}
          </ul>
        </section>
      )}
      <ol class="topics" style={{ '--cloth': ui.cloth.slice(0, 2).join() }}>
        {howToPlay.topics(options).map(({ picture, title, text }) => (
          <li key={title}>
            <div class="topic-picture" dir="ltr" aria-hidden="true">
              {picture}
            </div>
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
