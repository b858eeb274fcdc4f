import { NOBODY } from '@facedown/engine';
import { isCard, powerOf, type Skru } from '@facedown/games/skru';
import { spoken, waitingLine, type Action, type Messages } from '../../board/kit.ts';
import { aiming, type Draft, type SkruTable } from './picking.ts';
import { waitToCall } from './scene.ts';
import { missLine } from './story.ts';

function heldPower({ view }: SkruTable) {
  const held = view.own?.held;
  return isCard(held) ? powerOf(held) : undefined;
}

/** Puts a wrong replicate before a short prompt, for as long as its card is shown. */
function afterMiss(table: SkruTable, line: string): string | undefined {
  const miss = missLine(table);
  return miss && `${miss} ${line}`;
}

function onlookerPrompt(table: SkruTable): string {
  const { prompts } = spoken('skru');
  const { phase, active, caller, power } = table.view.shared;
  const name = table.name(active);
  if (phase === 'opening') return waitingLine(table);
  if (phase === 'look') return prompts.looking({ name });
  if (power) return prompts.using[power]({ name });
  if (caller === NOBODY) return afterMiss(table, prompts.waiting({ name })) ?? prompts.waiting({ name });
  return prompts.called({ you: caller === table.seat, caller: table.name(caller), name });
}

export function prompt(table: SkruTable): string {
  const { prompts, cards } = spoken('skru');
  const { phase, caller, power, players, centre } = table.view.shared;
  const { aim, picks } = table.local;
  if (!table.acting) return onlookerPrompt(table);
  if (phase === 'opening') return table.view.shared.rules.memoryAid ? prompts.look : prompts.opening;
  if (phase === 'look') return prompts.look;
  if (phase === 'place') {
    const held = cards[table.view.own?.held || '?'];
    return heldPower(table) ? prompts.placePower({ card: held }) : prompts.place({ card: held });
  }
  if (!power) {
    if (aim) return prompts[aim]({ card: cards[centre] });
    return caller === NOBODY ? (afterMiss(table, prompts.yours) ?? prompts.choose) : prompts.lastTurn;
  }
  if (!picks[0] || power === 'spy') return prompts.power[power];
  const own = picks[0].seat === table.seat;
  if (power === 'swap') return own ? prompts.swapTheirs : prompts.swapMine;
  return own ? prompts.eyeOwn : prompts.eyeTheirs({ left: players.length - 1 - picks.length });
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
      const effect = { move: { type: 'call' }, confirm: confirmCall } as const;
      return [replicate, { id: 'call', label: waitToCall(shared) ?? buttons.call, tone: 'danger', effect }];
    }
    case 'place': {
      const power = heldPower(table);
      const label = power ? buttons.usePower[power] : buttons.discard;
      return [{ id: 'discard', label, effect: { move: { type: 'discard' } } }];
    }
    case 'power':
      return [{ id: 'decline', label: buttons.decline, effect: { move: { type: 'decline' } } }];
    default:
      return [
        { id: 'end-look', label: buttons.endLook, tone: 'primary', effect: { move: { type: 'endLook' } } },
      ];
  }
}

export function tip(table: SkruTable) {
  const { phase } = table.view.shared;
  const tipped = (moment: keyof Messages['skru']['tips']) => ({
    id: `skru-${moment}`,
    text: spoken('skru').tips[moment],
  });
  if (phase === 'opening') return tipped('opening');
  if (phase === 'place') return tipped(heldPower(table) ? 'power' : 'place');
  if (phase !== 'choose') return undefined;
  if (table.local.aim === 'replicate') return tipped('replicate');
  return tipped(table.allows({ type: 'call' }) ? 'call' : 'choose');
}
