import { showCode } from '@facedown/protocol';
import { useState } from 'preact/hooks';
import { listingOf } from '../../games/index.ts';
import { markWaiting } from '../../shared/browser/badge.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { isWaiting, tablesOf } from '../../shared/stored/inbox.ts';
import { isSameName, newPersonId, people, settlePerson, type Person } from '../../shared/stored/people.ts';
import { currentPerson, keepName, switchPerson } from '../../shared/stored/person.ts';
import { amendPlaces, places, placesAt, placesRevision, type Place } from '../../shared/stored/places.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { NameForm } from '../../shared/ui/NameForm.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { isolate, labelled, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Fault } from './Fault.tsx';
import { Send } from './Send.tsx';
import { forgetSeats } from './transfer.ts';

type Step = 'list' | 'send' | 'send-all' | 'add' | 'remove';

function TableLine({ place }: { readonly place: Place }) {
  const words = spoken('devices');
  const { code, person, isPutAway, hasEnded, news, company } = place;
  const title = news?.title || (listingOf(place.game)?.words().name ?? spoken('home').table);

  function toggle(): void {
    amendPlaces((each) => each.code === code && each.person === person && { isPutAway: !isPutAway });
    void markWaiting(code, placesAt(code).some(isWaiting));
  }

  return (
    <li class="setting managed" data-testid="managed-table" data-away={isPutAway || undefined}>
      <span class="caption">
        <strong dir="auto">{title}</strong>
        <span class="muted">
          {[leftToRight(showCode(code)), ...(hasEnded ? [spoken('home').ended] : company.map(isolate))].join(
            ' · ',
          )}
        </span>
      </span>
      <Button id={isPutAway ? 'bring-back' : 'put-away'} onClick={toggle}>
        {isPutAway ? words.bringBack : words.putAway}
        <span class="spoken-only">{labelled('', title)}</span>
      </Button>
    </li>
  );
}

function List({ me, onStep }: { readonly me: Person; readonly onStep: (step: Step) => void }) {
  const words = spoken('devices');
  const all = places();
  const tables = tablesOf(me.id, all);
  // In the order that the sheet opened with, so that no line moves from under a finger.
  const [order] = useState(() => tables.map(({ code }) => code));
  const ended = all.filter(({ person, hasEnded }) => person === me.id && hasEnded);
  const isShared = people().length > 1;
  const name = isolate(me.name);
  return (
    <>
      <div class="lines">
        {tables.length > 0 && (
          <Button id="send-tables" icon="phone" look="item" onClick={() => onStep('send')}>
            {isShared ? words.sendOf({ name }) : words.send}
          </Button>
        )}
        {all.some(({ person }) => person !== me.id) && (
          <Button id="send-all" icon="people" look="item" onClick={() => onStep('send-all')}>
            {words.sendAll}
          </Button>
        )}
        <Button id="add-person" icon="plus" look="item" onClick={() => onStep('add')}>
          {spoken('people').addPlayer}
        </Button>
        {ended.length > 0 && (
          <Button id="forget-ended" icon="close" look="item" onClick={() => forgetSeats(SITE, ended)}>
            {words.forgetEnded({ count: ended.length })}
          </Button>
        )}
        {isShared && (
          <Button id="remove-person" icon="leave" look="item grave" onClick={() => onStep('remove')}>
            {words.remove({ name })}
          </Button>
        )}
      </div>
      {tables.length > 0 && (
        <>
          <p class="muted">{words.putAwayHelp}</p>
          <ul class="plain-list lines">
            {tables
              .toSorted((a, b) => order.indexOf(a.code) - order.indexOf(b.code))
              .map((place) => (
                <TableLine key={place.code} place={place} />
              ))}
          </ul>
        </>
      )}
    </>
  );
}

function AddPerson({ onDone }: { readonly onDone: () => void }) {
  const words = spoken('devices');
  async function add(name: string): Promise<void> {
    const id = people().find((person) => isSameName(person.name, name))?.id ?? newPersonId();
    keepName(id, name);
    switchPerson(id);
    onDone();
  }
  return (
    <>
      <p>{words.addHelp}</p>
      <NameForm action={words.add} initial="" onName={add} />
    </>
  );
}

function RemovePerson({ me, onDone }: { readonly me: Person; readonly onDone: () => void }) {
  const words = spoken('devices');
  const { refusal, run } = useAttempt();
  const own = places().filter(({ person }) => person === me.id);
  async function remove(): Promise<void> {
    await forgetSeats(SITE, own);
    keepName(me.id, '');
    settlePerson();
    onDone();
  }
  return (
    <>
      <p>
        {words.removeHelp({ name: isolate(me.name), count: own.filter(({ hasEnded }) => !hasEnded).length })}
      </p>
      <Fault refusal={refusal} />
      <Button id="confirm-yes" look="danger wide" onClick={() => run(remove)}>
        {words.remove({ name: isolate(me.name) })}
      </Button>
    </>
  );
}

/** What can be done with this browser's tables and people. */
export function ManageSheet({ onClose }: { readonly onClose: () => void }) {
  const words = spoken('devices');
  const [step, setStep] = useState<Step>('list');
  void placesRevision.value;
  const everybody = people();
  const id = currentPerson.value;
  const me = { id, name: everybody.find((person) => person.id === id)?.name ?? '' };
  const shown = { id, name: me.name || spoken('home').stranger };
  const titles: Record<Step, string> = {
    list: spoken('home').recent,
    send: words.sendTitle,
    'send-all': words.sendTitle,
    add: words.addTitle,
    remove: words.removeTitle,
  };
  return (
    <Sheet key={step} name={`manage-${step}`} title={titles[step]} onClose={onClose}>
      {step === 'list' && <List me={shown} onStep={setStep} />}
      {step === 'send' && <Send owners={[me]} onDone={onClose} />}
      {step === 'send-all' && <Send owners={everybody} onDone={onClose} />}
      {step === 'add' && <AddPerson onDone={onClose} />}
      {step === 'remove' && <RemovePerson me={shown} onDone={onClose} />}
    </Sheet>
  );
}
