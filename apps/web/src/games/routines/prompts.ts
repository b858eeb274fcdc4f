import { at } from '@facedown/engine';
import { cellsFor, type Routines } from '@facedown/games/routines';
import { sentences, spoken, type Action, type Messages } from '../../board/kit.ts';
import { chosenCard, loserOf, opening, type Local, type RoutinesTable } from './choosing.ts';
import { cardName } from './words.ts';

/** With fewer entries in a notebook, a guess is nearly always lost. */
const ENOUGH_CLUES = 3;

/** The viewer may guess, and some rival has given them something to go on. */
function isWorthGuessing({ view: { shared }, seat }: RoutinesTable): boolean {
  return (
    shared.mayGuess && shared.players.some(({ notes }, each) => each !== seat && notes.length >= ENOUGH_CLUES)
  );
}

export function prompt(table: RoutinesTable): string {
  const { prompts } = spoken('routines');
  const { shared, own } = table.view;
  const { phase, guess } = shared;
  const afterGuess = (line: string) =>
    shared.mayGuess ? line : sentences(prompts.guessWas({ right: guess.right }), line);
  if (!table.acting || !own) {
    if (phase !== 'penalty') return afterGuess(prompts.waiting({ name: table.name(shared.active) }));
    return prompts.choosing({ name: table.name(shared.chooser), right: guess.right });
  }
  if (phase === 'penalty')
    return prompts[guess.right ? 'youWereRight' : 'theyWereWrong']({
      name: table.name(loserOf(table)),
    });
  const card = chosenCard(table);
  if (!card) {
    if (table.allows({ type: 'draw' })) return afterGuess(prompts.stuck);
    if (!shared.mayGuess) return afterGuess(prompts.play);
    return isWorthGuessing(table) ? prompts.playOrGuess : prompts.yourTurn;
  }
  const fits = cellsFor(card, own.routine, shared).length > 0;
  if (phase === 'drawn') return prompts[fits ? 'drawnFits' : 'drawnStuck']({ card: cardName(card) });
  return prompts[fits ? 'lay' : 'nowhere']({ card: cardName(card) });
}

export function actions(table: RoutinesTable): Action<Routines, Local>[] {
  const { buttons, confirmChange, pickFirst } = spoken('routines');
  const { shared, own } = table.view;
  if (!table.acting || !own) return [];
  if (shared.phase === 'drawn')
    return [{ id: 'keep', label: buttons.keep, effect: { move: { type: 'keep' } } }];
  if (shared.phase === 'penalty') {
    const card = chosenCard(table);
    return [
      card
        ? {
            id: 'give',
            label: buttons.give({ card: cardName(card) }),
            tone: 'primary',
            effect: { move: { type: 'give', card } },
          }
        : { id: 'give', label: buttons.giveOne, effect: { say: pickFirst } },
      { id: 'make-draw', label: buttons.makeDraw, effect: { move: { type: 'makeDraw' } } },
    ];
  }
  const all: [boolean, Action<Routines, Local>][] = [
    [
      shared.mayGuess,
      {
        id: 'guess',
        label: buttons.guess,
        tone: isWorthGuessing(table) && !table.allows({ type: 'draw' }) ? 'primary' : undefined,
        effect: opening(table, shared.players.length > 2 ? 'whom' : 1 - own.seat),
      },
    ],
    [
      at(shared.players, own.seat).mayChange,
      { id: 'change', label: buttons.change, effect: { move: { type: 'change' }, confirm: confirmChange } },
    ],
    [
      table.allows({ type: 'draw' }),
      { id: 'draw', label: buttons.draw, tone: 'primary', effect: { move: { type: 'draw' } } },
    ],
  ];
  return all.flatMap(([offered, action]) => (offered ? [action] : []));
}

export function tip(table: RoutinesTable) {
  const { phase, lap, mayGuess, rules } = table.view.shared;
  const tipped = (moment: keyof Messages['routines']['tips']) => ({
    id: `routines-${moment}`,
    text: spoken('routines').tips[moment],
  });
  if (phase === 'penalty') return tipped('penalty');
  if (phase !== 'play') return undefined;
  if (table.allows({ type: 'draw' }))
    return mayGuess && table.allows({ type: 'change' }) ? tipped('stuck') : undefined;
  if (lap === 1) return tipped(chosenCard(table) ? 'cover' : 'routine');
  if (lap === 2) return tipped(rules.deductionAid ? 'notebookAid' : 'notebook');
  return isWorthGuessing(table) ? tipped(rules.guessPenalty === 'draw' ? 'guessDraw' : 'guess') : undefined;
}
