import { at } from '@facedown/engine';
import { cellsFor, type Routines } from '@facedown/games/routines';
import { spoken, type Action } from '../../board/kit.ts';
import { chosenCard, loserOf, opening, type Desk, type RoutinesTable } from './choosing.ts';
import { cardName, WORDS } from './words.ts';

export function prompt(table: RoutinesTable): string {
  const { prompts } = spoken(WORDS);
  const { shared, own } = table.view;
  const { phase, guess } = shared;
  const afterGuess = (line: string) => (shared.mayGuess ? line : `${prompts.guessWas(guess)} ${line}`);
  if (!table.acting || !own) {
    if (phase !== 'penalty') return afterGuess(prompts.waiting(table.name(shared.active)));
    return prompts.choosing(table.name(shared.chooser), guess);
  }
  if (phase === 'penalty')
    return prompts[guess.right ? 'youWereRight' : 'theyWereWrong'](table.name(loserOf(table)));
  const card = chosenCard(table);
  if (!card)
    return afterGuess(
      table.allows({ type: 'draw' }) ? prompts.stuck : shared.mayGuess ? prompts.playOrGuess : prompts.play,
    );
  const fits = cellsFor(card, own.routine, shared).length > 0;
  if (phase === 'drawn') return prompts[fits ? 'drawnFits' : 'drawnStuck'](cardName(card));
  return prompts[fits ? 'lay' : 'nowhere'](cardName(card));
}

export function actions(table: RoutinesTable): Action<Routines, Desk>[] {
  const { buttons, confirmChange, pickFirst } = spoken(WORDS);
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
            label: buttons.give(cardName(card)),
            tone: 'primary',
            effect: { move: { type: 'give', card } },
          }
        : { id: 'give', label: buttons.giveOne, effect: { say: pickFirst } },
      { id: 'make-draw', label: buttons.makeDraw, effect: { move: { type: 'makeDraw' } } },
    ];
  }
  const all: [boolean, Action<Routines, Desk>][] = [
    [
      shared.mayGuess,
      {
        id: 'guess',
        label: buttons.guess,
        tone: table.allows({ type: 'draw' }) ? undefined : 'primary',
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
  const { phase, lap, mayGuess } = table.view.shared;
  const tipped = (moment: keyof (typeof WORDS.en)['tips']) => ({
    id: `routines-${moment}`,
    text: spoken(WORDS).tips[moment],
  });
  if (phase === 'penalty') return tipped('penalty');
  if (phase !== 'play') return undefined;
  if (table.allows({ type: 'draw' }))
    return mayGuess && table.allows({ type: 'change' }) ? tipped('stuck') : undefined;
  if (lap === 1) return tipped(chosenCard(table) ? 'cover' : 'routine');
  if (lap === 2) return tipped('notebook');
  return mayGuess ? tipped('guess') : undefined;
}
