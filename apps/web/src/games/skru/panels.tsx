import { at, type Seat } from '@facedown/engine';
import { opponentsOf, usesOf, type Move, type Skru } from '@facedown/games/skru';
import { Avatar, Cards, spoken, type Action, type Panel } from '../../board/kit.ts';
import { artOf } from './art.ts';
import { placeName } from './hands.ts';
import { BLANK, powerInUse, receivers, withPicks, type Draft, type SkruTable } from './picking.ts';

/** Choosing closes the sheet at once, so that the move is seen to start. */
function playerChoice(table: SkruTable, seat: Seat, move: Move): Action<Skru, Draft> {
  const { look, bot } = at(table.occupants, seat);
  return {
    id: `${move.type}-${seat}`,
    label: table.name(seat),
    picture: <Avatar look={look} bot={bot} size={28} />,
    effect: { ...withPicks(table, []), move },
  };
}

function wildPanel({ view: { shared }, local }: SkruTable): Panel<Skru, Draft> {
  const words = spoken('skru');
  const choices = usesOf('any', shared.rules).map((use): Action<Skru, Draft> => {
    // Each of these powers has a card of the same name.
    const card = use as keyof typeof words.panels.uses;
    return {
      id: `use-${use}`,
      label: words.panels.uses[card],
      picture: <Cards arts={[artOf(card, shared.rules)]} width={38} />,
      effect: { local: { use, picks: [] } },
    };
  });
  return { id: 'wild', title: words.panels.use, choices, close: { local: { ...local, isChoosing: false } } };
}

function thiefPanel(table: SkruTable): Panel<Skru, Draft> {
  const { panels } = spoken('skru');
  const { shared } = table.view;
  return {
    id: 'accuse',
    title: panels.accuse,
    body: () => <p>{panels.accuseHelp}</p>,
    choices: opponentsOf(shared, shared.active).map((suspect) =>
      playerChoice(table, suspect, { type: 'accuse', suspect }),
    ),
    close: { local: BLANK },
  };
}

export function panel(table: SkruTable): Panel<Skru, Draft> | undefined {
  if (!table.acting) return undefined;
  if (table.local.isChoosing)
    return table.view.shared.phase === 'accuse' ? thiefPanel(table) : wildPanel(table);
  const [gift] = table.local.picks;
  if (!gift || powerInUse(table) !== 'give') return undefined;
  return {
    id: 'give',
    title: spoken('skru').panels.give({ place: placeName(table, gift) }),
    choices: receivers(table).map((otherSeat) =>
      playerChoice(table, otherSeat, { type: 'give', slot: gift.slot, otherSeat }),
    ),
    close: withPicks(table, []),
  };
}
