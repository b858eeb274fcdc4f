import { at } from '@facedown/engine';
import { proposeLayDown, withAllAdditions } from '@facedown/games/thwart';
import { cardName, direction, spoken, type Messages } from '../../board/kit.ts';
import {
  adding,
  discarding,
  inHand,
  isDrafting,
  mayDiscard,
  mayPlay,
  placesOf,
  playOf,
  undone,
  withDraft,
  withPlay,
} from './draft.ts';
import { cardOf, drafted, moved, NO_DRAFT, type Action, type Held, type BoardContext } from './local.ts';
import { progressOf } from './progress.ts';
import { faultsOf } from './scene/editor.ts';
import { freeThisHand } from './scene/holdings.ts';

function editorFault({ view, local }: BoardContext): string | undefined {
  const fault = faultsOf(view.own?.contract ?? '', local).find(Boolean);
  return fault && spoken('thwart').refusals[fault];
}

function editorActions(table: BoardContext): Action[] {
  const { buttons } = spoken('thwart');
  const { local } = table;
  const say = editorFault(table);
  return [
    { id: 'take-back', label: buttons.takeBack, effect: { local: withDraft(local, NO_DRAFT) } },
    {
      id: 'done',
      label: buttons.done,
      tone: 'primary',
      effect: say ? { say } : { local: withDraft(local, local.draft) },
    },
  ];
}

/** The buttons mirror with the language and the hand does not, so each goes the way that it points. */
function shiftActions({ local }: BoardContext, held: Held): Action[] {
  const { buttons } = spoken('thwart');
  const onward = direction() === 'rtl' ? -1 : 1;
  return (['back', 'forward'] as const).map((icon): Action => {
    const step = icon === 'back' ? -onward : onward;
    const side = step < 0 ? 'left' : 'right';
    const onto = local.order[local.order.indexOf(held) + step];
    return {
      id: `move-${side}`,
      label: buttons[side],
      icon,
      effect: onto ? { local: moved(local, held, onto) } : {},
    };
  });
}

function cardActions(table: BoardContext, held: Held): Action[] {
  const { buttons, refusals } = spoken('thwart');
  const add = adding(table, held);
  const drafting = isDrafting(table.local);
  const addable = add || drafting || (mayPlay(table) && table.view.own?.contract === '');
  const discard: Action = {
    id: 'discard-card',
    label: buttons.discard,
    tone: add ? undefined : 'primary',
    effect: discarding(table, held),
  };
  return [
    ...(drafting ? [] : [discard]),
    ...(addable ? [{ id: 'add', label: buttons.add, effect: add ?? { say: refusals['does-not-fit'] } }] : []),
  ];
}

export function actions(table: BoardContext): Action[] {
  const { buttons } = spoken('thwart');
  const { local } = table;
  const { shared, own } = table.view;
  if (!own || table.exposed) return [];
  if (local.open?.kind === 'editor') return editorActions(table);
  if (!mayDiscard(table)) return local.selected ? shiftActions(table, local.selected) : [];
  const chosen = local.selected ? cardActions(table, local.selected) : [];
  if (!mayPlay(table)) return chosen;

  const play = playOf(local.draft);
  const proposal = !isDrafting(local) && progressOf(own)?.missing === 0 && proposeLayDown({ shared, own });
  if (proposal) {
    return [
      ...chosen,
      {
        id: 'lay-down',
        label: buttons.layDown,
        tone: 'primary',
        effect: { local: withPlay(local, proposal) },
      },
    ];
  }
  if (!local.selected && inHand(local).some((held) => placesOf(table, held).length > 0)) {
    const all = withAllAdditions({ shared, own }, play);
    const tone = !isDrafting(local) && all.additions.length === own.hand.length ? 'primary' : undefined;
    chosen.push({ id: 'add-all', label: buttons.addAll, tone, effect: { local: withPlay(local, all) } });
  }
  if (!isDrafting(local)) return chosen;
  const editing = {
    ...withDraft(local, { ...local.draft, additions: [] }),
    open: { kind: 'editor' },
  } as const;
  return [
    { id: 'undo', label: buttons.undo, icon: 'undo', effect: { local: undone(local) } },
    ...(play.groups.length > 0 ? [{ id: 'edit', label: buttons.edit, effect: { local: editing } }] : []),
    ...chosen,
    { id: 'play', label: buttons.play, tone: 'primary', effect: { move: play } },
  ];
}

export function prompt(table: BoardContext): string {
  const { prompts } = spoken('thwart');
  const { local } = table;
  const { shared, own } = table.view;
  if (!table.acting || !own) return prompts.waiting({ name: table.name(shared.active) });
  if (shared.phase === 'draw') {
    if (shared.discardSize === 0) return prompts.drawStock;
    return table.allows({ type: 'draw', from: 'stock' }) ? prompts.draw : prompts.takeDiscard;
  }
  if (local.open?.kind === 'editor')
    return editorFault(table) ?? (local.selected ? prompts.swapWith : prompts.swap);
  if (local.selected && adding(table, local.selected))
    return isDrafting(local) ? prompts.add : prompts.addOrDiscard;
  if (isDrafting(local))
    return inHand(local).length === 0
      ? prompts.goOut
      : prompts.staged({ count: drafted(local.draft).length });
  if (local.selected) return prompts.discardIt({ card: cardName(cardOf(local.selected)) });
  if (!mayPlay(table)) return prompts.discard;
  if (progressOf(own)?.missing === 0) return prompts.layDown;
  return local.order.some((held) => placesOf(table, held).length > 0) ? prompts.choose : prompts.discard;
}

function topicOf(table: BoardContext): keyof Messages['thwart']['tips'] | undefined {
  const { shared, own } = table.view;
  if (!own || table.local.open) return undefined;
  const { down, drew, free } = at(shared.players, own.seat);
  if (shared.phase === 'draw') {
    if (drew === '' && shared.round === 1) return 'contract';
    if (down) return undefined;
    if (freeThisHand(shared, own.seat) > 0) return 'free';
    // A view does not say in which hand a FREE card that scores nothing came.
    return free > 0 && shared.round === 1 ? 'freePlain' : 'wilds';
  }
  if (table.local.draft.groups.length > 0) return 'staged';
  if (down && shared.rules.discardAfterPlay) return mayPlay(table) ? 'addAndDiscard' : undefined;
  if (down) return 'save';
  return progressOf(own)?.missing === 0 ? undefined : 'discard';
}

export function tip(table: BoardContext) {
  const topic = topicOf(table);
  return topic && { id: `thwart-${topic}`, text: spoken('thwart').tips[topic] };
}
