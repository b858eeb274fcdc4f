import { leftOf, NOBODY } from '@facedown/engine';
import { isCard, opponentsOf, othersOf, powerOf, type Power, type Skru } from '@facedown/games/skru';
import { sentences, spoken, waitingLine, type Action } from '../../board/kit.ts';
import { aiming, powerInUse, type Draft, type SkruTable } from './picking.ts';
import { waitToCall } from './scene.ts';
import { missLine } from './story.ts';

function heldPower({ view }: SkruTable) {
  const held = view.own?.held;
  return isCard(held) ? powerOf(held) : undefined;
}

/** Puts a wrong replicate before a short prompt, for as long as its card is shown. */
function afterMiss(table: SkruTable, line: string): string | undefined {
  const miss = missLine(table);
  return miss && sentences(miss, line);
}

function onlookerPrompt(table: SkruTable): string {
  const { prompts } = spoken('skru');
  const { phase, active, caller, power } = table.view.shared;
  const name = table.name(active);
  if (phase === 'opening') return waitingLine(table);
  if (phase === 'look') return prompts.looking({ name });
  if (phase === 'swapOrLeave') return prompts.deciding({ name });
  if (phase === 'accuse') return prompts.accusing({ name });
  if (power) return prompts.using[power]({ name });
  if (caller === NOBODY) return afterMiss(table, prompts.waiting({ name })) ?? prompts.waiting({ name });
  return prompts.called({ you: caller === table.seat, caller: table.name(caller), name });
}

function choosePrompt(table: SkruTable): string {
  const { prompts, cards } = spoken('skru');
  const { caller, centre } = table.view.shared;
  const { aim } = table.local;
  if (aim) return prompts[aim]({ card: cards[centre] });
  if (centre === 'thief') return prompts.thiefStays({ last: caller !== NOBODY });
  return caller === NOBODY ? (afterMiss(table, prompts.yours) ?? prompts.choose) : prompts.lastTurn;
}

function powerPrompt(table: SkruTable, power: Power): string {
  const { prompts } = spoken('skru');
  const { shared } = table.view;
  const { picks } = table.local;
  if (power === 'ping')
    return prompts.ping({ name: table.name(leftOf(shared.active, shared.players.length)) });
  if (!picks[0] || (power !== 'swap' && power !== 'eye')) return prompts.power[power];
  const own = picks[0].seat === table.seat;
  if (power === 'swap') return own ? prompts.swapTheirs : prompts.swapMine;
  return own
    ? prompts.eyeOwn
    : prompts.eyeTheirs({ left: opponentsOf(shared, shared.active).length - picks.length });
}

export function prompt(table: SkruTable): string {
  const { prompts, cards } = spoken('skru');
  const { phase, rules } = table.view.shared;
  if (!table.acting) return onlookerPrompt(table);
  if (phase === 'opening') return rules.memoryAid ? prompts.look : prompts.opening;
  if (phase === 'look' || phase === 'swapOrLeave' || phase === 'accuse') return prompts[phase];
  if (phase === 'place') {
    const held = cards[table.view.own?.held || '?'];
    return heldPower(table) ? prompts.placePower({ card: held }) : prompts.place({ card: held });
  }
  const power = powerInUse(table);
  return power ? powerPrompt(table, power) : choosePrompt(table);
}

function powerActions({ view: { shared }, local }: SkruTable): Action<Skru, Draft>[] {
  const { buttons } = spoken('skru');
  const decline = { id: 'decline', label: buttons.decline, effect: { move: { type: 'decline' } } } as const;
  if (shared.power === 'ping') {
    return [
      decline,
      { id: 'ping', label: buttons.ping, tone: 'primary', effect: { move: { type: 'ping' } } },
    ];
  }
  if (shared.power !== 'any') return [decline];
  const effect = { local: { ...local, isChoosing: true } };
  return local.use
    ? [decline, { id: 'choose-use', label: buttons.otherUse, effect }]
    : [decline, { id: 'choose-use', label: buttons.chooseUse, tone: 'primary', effect }];
}

export function actions(table: SkruTable): Action<Skru, Draft>[] {
  const { buttons, confirmCall } = spoken('skru');
  const { shared } = table.view;
  if (!table.acting) return [];
  switch (shared.phase) {
    case 'choose': {
      const replicate = {
        id: 'replicate',
        label: buttons.replicate,
        effect: aiming(table, 'replicate'),
        pressed: table.local.aim === 'replicate',
      };
      if (shared.caller !== NOBODY) return [replicate];
      const confirm = { ...confirmCall, text: confirmCall.text(shared.rules) };
      const effect = { move: { type: 'call' }, confirm } as const;
      return [replicate, { id: 'call', label: waitToCall(shared) ?? buttons.call, tone: 'danger', effect }];
    }
    case 'place': {
      const power = heldPower(table);
      const label = power ? buttons.usePower[power] : buttons.discard;
      return [{ id: 'discard', label, effect: { move: { type: 'discard' } } }];
    }
    case 'power':
      return powerActions(table);
    case 'swapOrLeave':
      return [{ id: 'end-look', label: buttons.leave, effect: { move: { type: 'endLook' } } }];
    case 'accuse':
      return [
        {
          id: 'accuse-nobody',
          label: buttons.accuseNobody,
          effect: { move: { type: 'accuse', suspect: NOBODY } },
        },
        {
          id: 'accuse',
          label: buttons.accuse,
          tone: 'primary',
          effect: { local: { picks: [], isChoosing: true } },
        },
      ];
    default:
      return [
        { id: 'end-look', label: buttons.endLook, tone: 'primary', effect: { move: { type: 'endLook' } } },
      ];
  }
}

function tipOf(name: string, text: string) {
  return { id: `skru-${name}`, text };
}

function chooseTip(table: SkruTable) {
  const { tips } = spoken('skru');
  const { shared } = table.view;
  const { rules, active, turnsTaken, players } = shared;
  if (table.local.aim === 'replicate') {
    const name = rules.wrongReplicate === 'stock' ? 'replicate-stock' : 'replicate';
    return tipOf(name, tips.replicate({ from: rules.wrongReplicate }));
  }
  if (table.allows({ type: 'call' })) return tipOf(rules.teams ? 'call-teams' : 'call', tips.call(rules));
  if (rules.teams && turnsTaken < players.length) {
    const partners = othersOf(shared, active).filter((seat) => !opponentsOf(shared, active).includes(seat));
    return tipOf('teams', tips.teams({ partners: partners.map(table.name) }));
  }
  return shared.centre === 'thief' ? undefined : tipOf('choose', tips.choose);
}

export function tip(table: SkruTable) {
  const { tips } = spoken('skru');
  const { phase } = table.view.shared;
  const held = table.view.own?.held;
  if (phase === 'opening' || phase === 'accuse') return tipOf(phase, tips[phase]);
  if (phase === 'choose') return chooseTip(table);
  if (phase !== 'place') return undefined;
  if (held === 'thief' || held === 'pong') return tipOf(held, tips[held]);
  return heldPower(table) ? tipOf('power', tips.power) : tipOf('place', tips.place);
}
