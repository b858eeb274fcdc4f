import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { differences } from '../../board/houseRules.ts';
import { listingOf } from '../../games/index.ts';
import { draftOf } from '../../shared/stored/drafts.ts';
import {
  encodeRuleSet,
  forgetRuleSet,
  keepRuleSet,
  LONGEST_NAME,
  MOST_RULE_SETS,
  ruleSetNamed,
  ruleSets,
  tidyName,
  type RuleSet,
} from '../../shared/stored/ruleSets.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Link } from '../lobby/Link.tsx';
import type { InRoom } from '../room/room.ts';
import { confirmThen, RoomSheet } from '../room/RoomSheet.tsx';
import { rulesAt } from './choices.ts';
import { optionsToSave } from './presets.ts';

/** One saved rule set: its link, and what can be done with it. */
function RuleSetSheet({ room, set }: InRoom & { readonly set: RuleSet }) {
  const words = spoken('houseRules');
  const name = isolate(set.name);
  const question = { title: words.deleteIt({ name }), text: words.deleteHelp, yes: words.delete };

  const play = () => room.hideAndSend({ type: 'chooseGame', game: set.game, options: set.options });

  return (
    <RoomSheet room={room} name="rule-set" title={name}>
      <p class="muted">{words.linkHelp}</p>
      <Link id="rules" label={words.link} to={{ page: 'home', rules: encodeRuleSet(set) }} main />
      <div class="lines">
        {room.hosting && room.now.phase !== 'playing' && (
          <Button id="play-rule-set" icon="play" look="item" onClick={play}>
            {words.playHere}
          </Button>
        )}
        <Button
          id="delete-rule-set"
          icon="close"
          look="item grave"
          onClick={() => confirmThen(room, question, () => forgetRuleSet(set))}
        >
          {words.delete}
        </Button>
      </div>
    </RoomSheet>
  );
}

/** The rule sets that this device keeps, of every game. */
export function RuleSets({ room }: InRoom) {
  const sets = ruleSets();
  useLayoutEffect(() => void (sets.length > 0 || room.hide()), [sets.length]);
  return (
    <RoomSheet room={room} name="rule-sets" title={spoken('rules').yourSets}>
      <div class="lines">
        {sets.map((set) => {
          const listing = listingOf(set.game);
          return (
            <button
              key={`${set.game} ${set.name}`}
              type="button"
              class="button item game-line"
              data-testid="rule-set"
              onClick={() => room.show(<RuleSetSheet room={room} set={set} />)}
            >
              {listing && <ListingArt listing={listing} />}
              <span class="caption">
                <strong>
                  <bdi>{set.name}</bdi>
                </strong>
                <span class="muted">{listing?.words().name}</span>
              </span>
              <Icon name="forward" />
            </button>
          );
        })}
      </div>
    </RoomSheet>
  );
}

/** Names the table's rules and keeps them on this device. Their link is shown next. */
export function SaveRuleSet({ room, ui }: InRoom & { readonly ui: GameUi }) {
  const words = spoken('houseRules');
  const { game, table } = room.now;
  const draft = draftOf('ruleSetName');
  const name = tidyName(draft.value ?? '');
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  function save(event: Event): void {
    event.preventDefault();
    const set = { name, game: game.id, options: optionsToSave({ game, chosen: table.chosenOptions }) };
    if (!name) return setFault(words.nameNeeded);
    if (!keepRuleSet(set)) return setFault(spoken('rules').tooMany({ max: MOST_RULE_SETS }));
    draft.value = null;
    room.show(<RuleSetSheet room={room} set={set} />);
  }

  return (
    <RoomSheet room={room} name="save-rules" title={words.keepThese}>
      <p class="differences">{differences(rulesAt(room, ui)).join(' · ')}</p>
      <form class="stack" onSubmit={save}>
        <label class="labelled">
          {words.nameThem}
          <input
            class="field"
            data-testid="rule-set-name"
            dir={draft.value ? 'auto' : undefined}
            autocomplete="off"
            enterkeyhint="done"
            maxLength={LONGEST_NAME}
            value={draft.value ?? ''}
            aria-invalid={!!fault && !name}
            aria-describedby={fault && faultId}
            onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          />
        </label>
        {fault && (
          <p id={faultId} class="fault" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" class="button primary wide" data-testid="keep-rule-set">
          {ruleSetNamed(name, game.id) ? words.replace({ name: isolate(name) }) : spoken('rules').keep}
        </button>
      </form>
    </RoomSheet>
  );
}
