import { LINE_END, type ListLine } from '@facedown/games/thwart';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { spoken } from '../../../board/kit.ts';
import { useInSight } from './inSight.ts';

/** Lines after so many get no number, so that a huge paste stays quick. */
const MOST_NUMBERED = 1000;

interface Props {
  readonly field: RefObject<HTMLTextAreaElement | null>;
  readonly text: string;
  readonly lines: readonly ListLine[];
  readonly current: number | undefined;
  readonly describedBy: string;
  onInput(text: string): void;
  onCaret(line: number | undefined): void;
}

/** Puts the caret at the end of a line. */
export function goToLine(field: HTMLTextAreaElement, line: number): void {
  const end = field.value.split('\n', line).join('\n').length;
  field.setSelectionRange(end, end);
  field.focus({ preventScroll: true });
}

/** A plain text box. A copy of its text lies behind it, unseen but wrapped alike, to number and mark the lines. */
export function ListField({ field, text, lines, current, describedBy, onInput, onCaret }: Props) {
  const words = spoken('thwartDeck');
  const kinds = new Map(lines.map(({ line, kind }) => [line, kind]));
  const typed = text.split('\n');
  const pane = useRef<HTMLDivElement>(null);
  useInSight(pane, '[data-current]', current);

  function noteCaret(): void {
    const box = field.current;
    const hasFocus = box !== null && document.activeElement === box;
    onCaret(hasFocus ? box.value.slice(0, box.selectionEnd).split('\n').length : undefined);
  }

  useEffect(() => {
    document.addEventListener('selectionchange', noteCaret);
    return () => document.removeEventListener('selectionchange', noteCaret);
  }, []);

  return (
    <div ref={pane} class="deck-field">
      <div>
        <div class="deck-rows" aria-hidden="true">
          {typed.slice(0, MOST_NUMBERED).map((row, index) => (
            <div
              key={index}
              data-number={index + 1}
              data-kind={kinds.get(index + 1)}
              data-current={index + 1 === current || undefined}
            >
              <span>{row}</span>
            </div>
          ))}
          <span>{typed.slice(MOST_NUMBERED).join('\n')}</span>
        </div>
        <textarea
          ref={field}
          data-testid="option-text"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-label={words.field}
          aria-describedby={describedBy}
          aria-invalid={lines.some(({ kind }) => kind === 'fault')}
          placeholder={words.placeholder}
          value={text}
          onFocus={noteCaret}
          onBlur={() => onCaret(undefined)}
          onInput={({ currentTarget }) => {
            onInput(currentTarget.value.split(LINE_END).join('\n'));
            noteCaret();
          }}
        />
      </div>
    </div>
  );
}
