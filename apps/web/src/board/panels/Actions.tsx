import type { GameTypes } from '@facedown/engine';
import { Icon } from '../../shared/ui/Icon.tsx';
import './actions.css';
import type { Controller } from '../controller.ts';
import type { Action } from '../gameUi.ts';
import { moveKey } from '../context.ts';

interface Props<K extends GameTypes, Local> {
  readonly actions: readonly Action<K, Local>[];
  readonly controller: Controller<K, Local>;
}

/** A button whose move is not allowed looks disabled but still answers, with the reason. */
export function Actions<K extends GameTypes, Local>({ actions, controller }: Props<K, Local>) {
  const { allows } = controller.table;
  const hinted = controller.hinted.value;
  const isPending = controller.early.value !== undefined;
  return (
    <>
      {actions.map(({ id, label, effect, tone = '', icon, picture, pressed }) => {
        const open = effect.move ? allows(effect.move) : effect.say === undefined;
        const isHinted = hinted && effect.move && moveKey(hinted) === moveKey(effect.move);
        return (
          <button
            key={id}
            type="button"
            class={`button ${tone} ${icon ? 'round' : ''}`}
            data-action={id}
            data-lit={open && effect.move ? '' : undefined}
            data-hinted={isHinted ? '' : undefined}
            data-pending={isPending ? (controller.sending.value === id ? 'own' : 'other') : undefined}
            aria-label={icon && label}
            aria-disabled={!open}
            aria-pressed={pressed}
            onClick={() => {
              // Undo, for one, could not take back a move that has been sent.
              if (!isPending)
                controller.act(effect, { id, certain: effect.move?.type === 'ready', isChosen: pressed });
            }}
          >
            {picture}
            {icon ? <Icon name={icon} /> : label}
          </button>
        );
      })}
    </>
  );
}
