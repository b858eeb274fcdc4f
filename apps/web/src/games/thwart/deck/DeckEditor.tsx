import { contractsIn, readListLines, type ListLine, type ThwartOptions } from '@facedown/games/thwart';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  Button,
  Icon,
  refusalLine,
  Sheet,
  spoken,
  Switch,
  useAttempt,
  type OptionEditorProps,
} from '../../../board/kit.ts';
import { contractLine } from '../phrases.ts';
import './deck.css';
import { useVisibleArea } from './inSight.ts';
import { goToLine, ListField } from './ListField.tsx';
import { Preview } from './Preview.tsx';
import { lastingLine } from './status.ts';
import { adoptTabDraft, deckDraft, inWords, keptDeck, unchangedText } from './stored.ts';

const EXAMPLES = ['set4 + set4', 'run8:C', 'set3:K + run5:mixed', 'card:8H + suit7:S'];

type Props = OptionEditorProps & { readonly options: ThwartOptions };

/** The reader knows English and Arabic. In another language, the notation is what can be typed. */
function Example({ contract }: { readonly contract: string }) {
  const words = contractLine(contract);
  if (inWords(contract) !== contract) return <li>{words}</li>;
  return (
    <li>
      <b lang="en">{contract}</b> <span class="muted">{words}</span>
    </li>
  );
}

function DeckView({ options, seatCount, close }: Props) {
  const contracts = contractsIn(options.contracts);
  const lines = contracts.map((contract, index): ListLine => ({
    kind: 'contract',
    contract,
    line: index + 1,
  }));
  return (
    <Sheet name="deck" title={spoken('thwart').options.contracts.label} onClose={close}>
      <Preview lines={lines} typed={contracts} />
      <div class="deck-foot">
        <p data-testid="deck-status">{lastingLine(contracts.length, seatCount, options)}</p>
      </div>
    </Sheet>
  );
}

/** The ways to another text. None of them loses what was typed. */
function OtherTexts({ text, unchanged }: { readonly text: string; readonly unchanged: string }) {
  const words = spoken('thwartDeck');
  const [undone, setUndone] = useState<string>();
  const offer = (id: string, label: string, next: string) => (
    <Button id={id} onClick={() => (deckDraft.value = next)}>
      {label}
    </Button>
  );

  function revert(): void {
    setUndone(text);
    deckDraft.value = null;
  }

  const kept = keptDeck.value;
  const isUnchanged = text === unchanged;
  return (
    <>
      {text.trim() === '' && offer('deck-copy-standard', words.copyStandard, inWords(''))}
      {isUnchanged && kept && kept !== text && offer('deck-open-kept', words.openKept, kept)}
      {isUnchanged && undone && offer('deck-restore', words.restore, undone)}
      {!isUnchanged && (
        <Button id="option-revert" icon="undo" onClick={revert}>
          {words.revert}
        </Button>
      )}
    </>
  );
}

function DeckForm({ options, seatCount, tableCode, save, close }: Props) {
  const words = spoken('thwartDeck');
  const field = useRef<HTMLTextAreaElement>(null);
  const statusId = useId();
  const [current, setCurrent] = useState<number>();
  const [reuseContracts, setReuse] = useState(options.contracts === '' || options.reuseContracts);
  const { busy, refusal, run } = useAttempt();
  useLayoutEffect(() => adoptTabDraft(tableCode), [tableCode]);

  const kept = keptDeck.value;
  const unchanged = useMemo(() => unchangedText(options.contracts, kept), [options.contracts, kept]);
  const text = deckDraft.value ?? unchanged;
  const lines = useMemo(() => [...readListLines(text)], [text]);
  const contracts = lines.flatMap((line) => (line.kind === 'contract' ? line.contract : []));
  const faults = lines.filter(({ kind }) => kind === 'fault');
  const isEmpty = lines.every(({ kind }) => kind === 'note');
  const isReady = faults.length === 0 && (isEmpty || contracts.length >= seatCount);

  const pick = (line: number): void => {
    if (field.current) goToLine(field.current, line);
  };
  const nextFault = (faults.find(({ line }) => line > (current ?? 0)) ?? faults[0])?.line;

  async function playStandard(): Promise<void> {
    await save({ contracts: '', reuseContracts: false });
    close();
  }

  async function playTyped(): Promise<void> {
    if (!isReady) return pick(nextFault ?? text.split('\n').length);
    await save({ contracts: contracts.join('\n'), reuseContracts: reuseContracts && !isEmpty });
    if (!isEmpty) keptDeck.value = text;
    // More may have been typed while the server answered.
    if (deckDraft.peek() !== null && deckDraft.peek() !== text) return;
    deckDraft.value = null;
    close();
  }

  const toStandard = options.contracts !== '' && (
    <div class="deck-more">
      <Button id="deck-standard" onClick={() => run(playStandard)}>
        {words.useStandard}
      </Button>
    </div>
  );
  const lasting = isEmpty
    ? words.status.standard
    : lastingLine(contracts.length, seatCount, { ...options, reuseContracts });
  return (
    <Sheet name="deck" title={words.title} onClose={close}>
      <div class="deck-panes">
        <ListField
          field={field}
          text={text}
          lines={lines}
          current={current}
          describedBy={statusId}
          onInput={(typed) => (deckDraft.value = typed)}
          onCaret={setCurrent}
        />
        <Preview lines={lines} typed={text.split('\n')} current={current} onPick={pick} above={toStandard}>
          <div class="deck-more">
            {!isEmpty && (
              <Switch
                id="deck-reuse"
                {...spoken('thwart').options.reuseContracts}
                value={reuseContracts}
                onChange={setReuse}
              />
            )}
            <p class="muted">{words.help}</p>
            <ul>
              {EXAMPLES.map((contract) => (
                <Example key={contract} contract={contract} />
              ))}
            </ul>
            <div class="buttons">
              <OtherTexts text={text} unchanged={unchanged} />
            </div>
            <p class="muted">{words.kept}</p>
          </div>
        </Preview>
      </div>
      {refusal && (
        <p class="fault" role="alert" data-testid="option-fault">
          {refusalLine(refusal)}
        </p>
      )}
      {/* A press here leaves the focus in the text, so that the keyboard stays and the buttons keep still. */}
      <div class="deck-foot" onMouseDown={(event) => event.preventDefault()}>
        <div id={statusId} role="status" data-testid="deck-status">
          {nextFault === undefined ? (
            <p>{lasting}</p>
          ) : (
            <button
              type="button"
              class="button quiet fault"
              data-testid="deck-next-fault"
              onClick={() => pick(nextFault)}
            >
              <Icon name="warning" />
              {words.status.faults({ count: faults.length })}
            </button>
          )}
        </div>
        <button
          type="button"
          class="button primary"
          data-testid="option-save"
          aria-disabled={busy || !isReady}
          onClick={() => run(playTyped)}
        >
          {words.save}
        </button>
      </div>
    </Sheet>
  );
}

/** The host types a deck here, and everybody else can look at the one in play. */
export function DeckEditor(props: OptionEditorProps) {
  useVisibleArea();
  const Part = props.readOnly ? DeckView : DeckForm;
  return <Part {...(props as Props)} />;
}
