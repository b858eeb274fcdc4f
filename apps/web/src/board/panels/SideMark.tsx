import { COLOURS } from '../art/pen.ts';
import { markOfSide } from '../art/sides.ts';
import { spoken } from '../../shared/words/locale.ts';
import './sides.css';

/** A side's shape, as on the name plates. */
export function SideMark({ side }: { readonly side: number }) {
  const { path, colour } = markOfSide(side);
  return (
    <svg class="side-mark" viewBox="-8 -8 116 116" aria-hidden="true">
      <path d={path} fill={colour} stroke={COLOURS.night} stroke-width="10" stroke-linejoin="round" />
    </svg>
  );
}

export function SideName({ side }: { readonly side: number }) {
  return (
    <span class="side-name">
      <SideMark side={side} />
      {spoken('board').side({ number: side + 1 })}
    </span>
  );
}
