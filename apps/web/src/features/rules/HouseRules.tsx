import { useState } from 'preact/hooks';
import type { GameUi, OptionGroup } from '../../board/gameUi.ts';
import { applies, changedOptions } from '../../board/houseRules.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { useChoices, type Choices } from './choices.ts';
import { OptionRow } from './OptionRow.tsx';
import { savedPreset } from './presets.ts';
import { SaveRuleSet } from './RuleSets.tsx';
import './rules.css';

/** A game with more options than this opens with its groups folded, so that all their titles are in sight. */
const MOST_UNFOLDED = 9;

/** The options that apply, in the game's groups. One that it has not placed goes in a last group. */
function groupsOf(choices: Choices): OptionGroup[] {
  const { game, ui } = choices;
  const groups = ui.optionGroups?.() ?? [];
  const placed = groups.flatMap(({ options }) => options);
  const rest = Object.keys(game.options).filter((name) => !placed.includes(name));
  const isShown = (name: string) =>
    name in game.options && applies(choices, name) && game.options[name]?.control.kind !== 'text';
  return [...groups, { title: spoken('houseRules').otherRules, options: rest }]
    .map(({ title, options }) => ({ title, options: options.filter(isShown) }))
    .filter(({ options }) => options.length > 0);
}

interface GroupProps extends InRoom {
  readonly choices: Choices;
  readonly group: OptionGroup;
  readonly unfolded: boolean;
}

function Rows({ room, choices, group }: Omit<GroupProps, 'unfolded'>) {
  const changed = changedOptions(choices);
  return (
    <div class="lines">
      {group.options.map((name) => {
        const control = choices.game.options[name]?.control;
        return (
          <div key={name} class="option" data-changed={changed.includes(name) || undefined}>
            {control && <OptionRow room={room} choices={choices} name={name} control={control} />}
            {changed.includes(name) && <span class="spoken-only">{spoken('houseRules').changed}</span>}
          </div>
        );
      })}
    </div>
  );
}

function Group({ room, choices, group, unfolded }: GroupProps) {
  const count = changedOptions(choices).filter((name) => group.options.includes(name)).length;
  const [open, setOpen] = useState(unfolded || (count > 0 && !choices.choose));
  return (
    <details class="option-group" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{group.title}</strong>
        {count > 0 && <span class="changed-count">{spoken('houseRules').changedCount({ count })}</span>}
        <Icon name="down" />
      </summary>
      <Rows room={room} choices={choices} group={group} />
    </details>
  );
}

/** Every option that applies. Everybody may read them, and keep them for a table of their own. */
export function HouseRules({ room, ui }: InRoom & { readonly ui: GameUi }) {
  const words = spoken('houseRules');
  const choices = useChoices(room, ui);
  const groups = groupsOf(choices);
  const unfolded = groups.flatMap(({ options }) => options).length <= MOST_UNFOLDED;
  const usual = savedPreset(choices, {});
  return (
    <RoomSheet room={room} name="house-rules" title={spoken('board').houseRules}>
      <div class="lines">
        {groups.map((group) =>
          groups.length === 1 ? (
            <Rows key={group.title} room={room} choices={choices} group={group} />
          ) : (
            <Group key={group.title} room={room} choices={choices} group={group} unfolded={unfolded} />
          ),
        )}
      </div>
      {!usual.current && (
        <div class="buttons">
          <Button
            id="save-rules"
            icon="book"
            onClick={() => room.showForGame(<SaveRuleSet room={room} ui={ui} />)}
          >
            {words.keepThese}
          </Button>
          {choices.choose && (
            <Button id="usual-rules" icon="undo" onClick={() => choices.choose?.(usual.chosen)}>
              {words.backToUsual}
            </Button>
          )}
        </div>
      )}
    </RoomSheet>
  );
}
