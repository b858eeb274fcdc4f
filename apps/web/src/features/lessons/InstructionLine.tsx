import type { Instruction } from '../../board/lesson.ts';
import { spaceAfter } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

interface Props extends Pick<Instruction, 'why' | 'tap'> {
  readonly slips?: number;
}

/** After a wrong tap, the reason gives way to a word of refusal. Each one is a new element, so it is spoken again. */
export function InstructionLine({ why, tap = '', slips = 0 }: Props) {
  // A button's name may end the sentence by itself.
  const parts = tap.replace(/([!！]\*)[.。]$/, '$1').split('*');
  const lead = slips > 0 ? spoken('lessons').notThat : why;
  return (
    <span key={slips} class={slips > 0 ? 'instruction slipped' : 'instruction'}>
      {slips > 0 ? <em>{lead}</em> : lead}
      {spaceAfter(lead ?? '')}
      <span class="instruction-tap">
        {parts.map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part))}
      </span>
    </span>
  );
}
