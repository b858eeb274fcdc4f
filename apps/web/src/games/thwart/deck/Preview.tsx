import { LIST_LIMITS, type ListLine } from '@facedown/games/thwart';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, isolate, spoken } from '../../../board/kit.ts';
import { ContractCards } from './ContractCards.tsx';
import { useInSight } from './inSight.ts';

const LONGEST_QUOTE = 80;

function faultLine({ cause, word }: Extract<ListLine, { kind: 'fault' }>): string {
  const { faults, unknownWord } = spoken('thwartDeck');
  if (word !== undefined) return unknownWord({ word: isolate(word) });
  const message = faults[cause];
  return typeof message === 'string' ? message : message(LIST_LIMITS);
}

function Meaning({ line, typed }: { readonly line: ListLine; readonly typed: string }) {
  if (line.kind === 'contract') return <ContractCards contract={line.contract} />;
  const quote = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
  if (line.kind !== 'fault')
    return <span>{spoken('thwartDeck').skipped[line.kind]({ text: isolate(quote) })}</span>;
  return (
    <>
      <span class="deck-words">
        <Icon name="warning" /> <bdi>{quote}</bdi>
      </span>
      <span>{faultLine(line)}</span>
    </>
  );
}

interface Props {
  readonly lines: readonly ListLine[];
  /** Every line of the text, blank ones included. */
  readonly typed: readonly string[];
  /** The line that has the caret, which is kept in view. */
  readonly current?: number;
  /** Without this, the lines are only shown. */
  readonly onPick?: (line: number) => void;
  /** Shown before the lines, as `children` are after them. */
  readonly above?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Each line of a list as the Thwart card that it makes, or with the reason why it makes none. */
export function Preview({ lines, typed, current, onPick, above, children }: Props) {
  const words = spoken('thwartDeck');
  const pane = useRef<HTMLDivElement>(null);
  const nearest = lines.findLast(({ line }) => line <= (current ?? 0));
  useInSight(pane, `[data-line="${nearest?.line}"]`, nearest);

  return (
    <div ref={pane} class="deck-preview" tabIndex={0} role="group" aria-label={words.preview}>
      {above}
      {lines.length > 0 && (
        <ol>
          {lines.map((each) => {
            const content = (
              <>
                <b aria-hidden="true">{each.line}</b>
                <span class="deck-meaning">
                  <span class="spoken-only">{words.line({ line: each.line })} </span>
                  <Meaning line={each} typed={typed[each.line - 1] ?? ''} />
                </span>
              </>
            );
            return (
              <li
                key={each.line}
                data-line={each.line}
                data-kind={each.kind}
                aria-current={each.line === current}
              >
                {onPick ? (
                  <button
                    type="button"
                    class="deck-entry"
                    tabIndex={each.kind === 'fault' ? 0 : -1}
                    onClick={() => onPick(each.line)}
                  >
                    {content}
                  </button>
                ) : (
                  <div class="deck-entry">{content}</div>
                )}
              </li>
            );
          })}
        </ol>
      )}
      {children}
    </div>
  );
}
