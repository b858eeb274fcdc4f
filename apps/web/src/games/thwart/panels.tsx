import { at, type Seat } from '@facedown/engine';
import { needsOf, type ContractProgress, type Own, type Thwart } from '@facedown/games/thwart';
import { cardName, Picture, spoken, type Panel } from '../../board/kit.ts';
import { freeArt } from './art/cards.ts';
import { chipArt, progressArt } from './art/groups.ts';
import { placesOf, withAdded } from './draft.ts';
import { cardOf, type Held, type Local, type BoardContext } from './local.ts';
import { grown, needLine, placeLine } from './phrases.ts';
import { progressOf } from './progress.ts';

function Contract({ own, progress }: { readonly own: Own; readonly progress: ContractProgress }) {
  const { contract, needs } = spoken('thwart');
  return (
    <>
      <p>{contract.help}</p>
      <ul class="thwart-needs">
        {needsOf(own.contract).map((need, index, all) => {
          const places = at(progress.groups, index);
          return (
            <li key={index}>
              <h3>
                <span>{needLine(need)}</span>
                <span>{contract.have({ held: places.filter(Boolean).length, size: need.size })}</span>
              </h3>
              <Picture
                art={progressArt([need], [places])}
                width={Math.min(270, need.size * 34)}
                height={44}
              />
              {all.findIndex(({ kind }) => kind === need.kind) === index && <p>{needs.rules[need.kind]}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function placesPanel(table: BoardContext, held: Held, seat: Seat | undefined): Panel<Thwart, Local> {
  const places = placesOf(table, held).filter((place) => seat === undefined || place.seat === seat);
  return {
    id: 'places',
    title: spoken('thwart').places.title({ card: cardName(cardOf(held)) }),
    choices: places.map((place) => ({
      id: `place-${place.group}-${place.end}`,
      label: placeLine(table, place),
      picture: <Picture art={chipArt(grown(table, place))} width={68} height={30} />,
      effect: { local: withAdded(table.local, held, place) },
    })),
  };
}

export function panel(table: BoardContext): Panel<Thwart, Local> | undefined {
  const { open, selected } = table.local;
  const { shared, own } = table.view;
  const close = { local: { ...table.local, open: undefined } };
  if (open?.kind === 'places' && selected) return { ...placesPanel(table, selected, open.seat), close };
  const progress = progressOf(own);
  if (open?.kind !== 'contract' || !own || !progress) return undefined;
  const words = spoken('thwart').contract;
  const { free } = at(shared.players, own.seat);
  const body = () => (
    <>
      <Contract own={own} progress={progress} />
      {free > 0 && (
        <p class="thwart-free">
          <Picture art={freeArt(shared.rules)} width={100} height={66} />
          {words.free({ count: free })}
        </p>
      )}
    </>
  );
  return { id: 'contract', title: words.title, close, body };
}
