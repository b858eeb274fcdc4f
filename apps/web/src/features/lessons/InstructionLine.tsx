import type { Instruction } from '../../board/lesson.ts';
import { spoken } from '../../shared/words/locale.ts';

interface Props extends Pick<Instruction, 'why' | 'tap'> {
  readonly slips?: number;
}

/** After a wrong tap, the reason gives way to a word of refusal. Each one is a new element, so it is spoken again. */
export function InstructionLine({ why, tap = '', slips = 0 }: Props) {
  return (
    <span key={slips} class={slips > 0 ? 'instruction slipped' : 'instruction'}>
      {slips > 0 ? <em>{spoken('lessons').notThat}</em> : why}{' '}
      <span class="instruction-tap">
        {tap.split('*').map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part))}
      </span>
    </span>
  );
}
