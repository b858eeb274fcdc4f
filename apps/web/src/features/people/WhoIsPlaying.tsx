import { showCode } from '@facedown/protocol';
import { reopenTable } from '../../shared/browser/navigation.ts';
import { chooseSeat } from '../../shared/stored/chosenSeat.ts';
import { isSameName, newPersonId, people, personFor } from '../../shared/stored/people.ts';
import { nameOf, switchPerson } from '../../shared/stored/person.ts';
import { amendPlaces, placesAt, type Place } from '../../shared/stored/places.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { MessagePage } from '../../shared/ui/MessagePage.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

/** Opens the table again for one person: in their seat, or with no token at the form that joins it. */
export function playAs(code: string, person: string, token = ''): void {
  switchPerson(person);
  chooseSeat({ code, token, isAnswer: true });
  reopenTable(code);
}

/** The first release could hold two seats at a table, and knew no people. Each such seat gets a person when it is chosen. */
function playIn(place: Place): void {
  const { code, token, name = '' } = place;
  const isDoubled = placesAt(code).some(
    (other) => other.person === place.person && (other.member ?? place.member) !== place.member,
  );
  const person = isDoubled && !isSameName(nameOf(place.person), name) ? personFor(place, name) : place.person;
  amendPlaces((each) => each.token === token && { person });
  playAs(code, person, token);
}

/** Stands between a shared browser and anyone's cards. */
export function WhoIsPlaying({ code }: { readonly code: string }) {
  const words = spoken('people');
  const everybody = people();
  const here = placesAt(code);
  const title = here[0]?.news?.title;
  // By member, so that the buttons do not change places from one time to the next.
  const seats = [...new Map(here.map((place) => [place.member ?? place.token, place])).values()].toSorted(
    (a, b) => (a.member ?? Infinity) - (b.member ?? Infinity),
  );
  const unseated = everybody.filter(({ id, name }) => name && !here.some(({ person }) => person === id));
  return (
    <MessagePage name="who" title={words.who}>
      <p class="muted">
        {title ? `${isolate(title)} ·` : spoken('join').table} <bdi dir="ltr">{showCode(code)}</bdi>
      </p>
      {seats.map((place) => (
        <Button key={place.token} id="play-as" look="primary wide" onClick={() => playIn(place)}>
          <bdi>{place.name ?? (nameOf(place.person) || spoken('home').stranger)}</bdi>
        </Button>
      ))}
      {unseated.map(({ id, name }) => (
        <Button key={id} id="join-as" look="wide" onClick={() => playAs(code, id)}>
          {words.joinAs({ name: isolate(name) })}
        </Button>
      ))}
      <Button id="someone-else" icon="plus" look="wide" onClick={() => playAs(code, newPersonId())}>
        {words.someoneElse}
      </Button>
    </MessagePage>
  );
}
