import type { Kinds } from '@facedown/engine';
import { Icon } from '../parts/Icon.tsx';
import type { Controller } from './controller.ts';
import type { Action } from './front.ts';
import { moveKey } from './table.ts';

interface Props<K extends Kinds, Local> {
  readonly actions: readonly Action<K, Local>[];
  readonly controller: Controller<K, Local>;
}

/** A button whose move is not allowed looks disabled but still answers, with the reason. */
export function Actions<K extends Kinds, Local>({ actions, controller }: Props<K, Local>) {
  const { allows } = controller.table;
  const hinted = controller.hinted.value;
  return (
    <>
      {actions.map(({ id, label, intent, tone = '', icon, picture, pressed }) => {
        const open = intent.move ? allows(intent.move) : intent.say === undefined;
        const isHinted = hinted && intent.move && moveKey(hinted) === moveKey(intent.move);
        return (
          <button
            key={id}
            type="button"
            class={`button ${tone} ${icon ? 'round' : ''}`}
            data-action={id}
            data-lit={open && intent.move ? '' : undefined}
            data-hinted={isHinted ? '' : undefined}
            aria-label={icon && label}
            aria-disabled={!open}
            aria-pressed={pressed}
            onClick={() => controller.act(intent, { id, certain: intent.move?.type === 'ready' })}
          >
            {picture}
            {icon ? <Icon name={icon} /> : label}
          </button>
        );
      })}
    </>
  );
}
