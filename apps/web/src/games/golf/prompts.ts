// What the dock says and offers: the prompt, the buttons and the tips.
import { HIDDEN, NOBODY } from '@facedown/engine';
import { flipsOwed, isOpeningTogether, type Golf } from '@facedown/games/golf';
import { cardName, sentences, spoken, waitingLine, type Action, type BoardContext } from '../../board/kit.ts';

function openingPrompt({ view: { shared }, seat = 0 }: BoardContext<Golf>): string {
  const { prompts } = spoken('golf');
  const count = flipsOwed(shared, seat);
  return count < shared.rules.openingFlips
    ? prompts.openMore({ count })
    : prompts.open({ count, yourTurn: !isOpeningTogether(shared) });
}

function drawPrompt({ view: { shared }, allows }: BoardContext<Golf>): string {
  const { prompts } = spoken('golf');
  const lastLap = shared.closer !== NOBODY;
  const { flipAsTurn } = shared.rules;
  if (allows({ type: 'knock' })) return prompts.drawOr({ lastLap, also: flipAsTurn ? 'both' : 'knock' });
  return flipAsTurn ? prompts.drawOr({ lastLap, also: 'flip' }) : prompts.draw({ lastLap });
}

export function prompt(table: BoardContext<Golf>): string {
  const { prompts } = spoken('golf');
  const { shared, own } = table.view;
  const { phase, active, closer, rules } = shared;
  if (!table.acting && isOpeningTogether(shared)) return waitingLine(table);
  if (!table.acting) return prompts.waiting({ name: table.name(active), lastLap: closer !== NOBODY });
  if (phase === 'look') return prompts.look({ aided: rules.memoryAid });
  if (phase === 'open') return openingPrompt(table);
  if (phase === 'draw') return drawPrompt(table);
  if (phase === 'flip') return table.allows({ type: 'pass' }) ? prompts.mayFlip : prompts.mustFlip;
  const card = cardName(own?.held || HIDDEN);
  return table.allows({ type: 'discard' }) ? prompts.place({ card }) : prompts.swap({ card });
}

export function actions({ allows, view }: BoardContext<Golf>): Action<Golf>[] {
  const words = spoken('golf');
  const confirm = { ...words.confirmKnock, text: words.confirmKnock.text(view.shared.rules) };
  const all: Action<Golf>[] = [
    { id: 'endLook', label: words.endLook, tone: 'primary', effect: { move: { type: 'endLook' } } },
    { id: 'knock', label: words.knock, tone: 'danger', effect: { move: { type: 'knock' }, confirm } },
    { id: 'discard', label: words.discardIt, effect: { move: { type: 'discard' } } },
    { id: 'pass', label: words.pass, effect: { move: { type: 'pass' } } },
  ];
  return all.filter(({ effect }) => effect.move && allows(effect.move));
}

/** A tip that depends on a rule has it in its id, so that a player who meets another rule is told again. */
export function tip({ view: { shared }, game, seat }: BoardContext<Golf>) {
  const { tips } = spoken('golf');
  const { phase, rules, closer, discardSize, players } = shared;
  if (closer !== NOBODY) return closer === seat ? undefined : { id: 'golf-last', text: tips.last };
  if (phase === 'look')
    return { id: `golf-look-${rules.memoryAid}`, text: tips.look({ aided: rules.memoryAid }) };
  if (phase === 'open') return { id: 'golf-open', text: tips.open({ count: rules.openingFlips }) };
  if (phase === 'draw') {
    const isUnderWay = discardSize > players.length;
    return rules.knock && isUnderWay
      ? { id: 'golf-knock', text: tips.knock }
      : { id: 'golf-draw', text: tips.draw(rules) };
  }
  if (phase !== 'place') return undefined;
  const isFinal = !rules.swapFaceUp && !rules.staysDown;
  const matching = rules.lines !== 'none' && tips.match(rules);
  return isFinal
    ? { id: 'golf-final', text: tips.final }
    : { id: `${game.id}-place-${rules.lines}`, text: sentences(tips.place(rules), matching) };
}
