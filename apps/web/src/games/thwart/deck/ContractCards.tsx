import { allSeats, at, SUITS, type Suit } from '@facedown/engine';
import { needsOf, type Need } from '@facedown/games/thwart';
import { inkOf, SUIT_PATHS } from '../../../board/kit.ts';
import { ACCENT } from '../accent.ts';
import { kindOf } from '../art/groups.ts';
import { contractLine } from '../phrases.ts';

/** Stands for a suit that the player chooses, on a grid of 100. */
const ANY_SUIT = 'M50 4l14 32 32 14-32 14-14 32-14-32L4 50l32-14z';

function suitAt(need: Need, place: number): Suit | undefined {
  const isMixed = need.kind === 'run' && need.suit === 'mixed';
  return isMixed ? at(SUITS, (place * 3) % SUITS.length) : kindOf(need, []).suit;
}

/** A run climbs like stairs. A card shows only what the contract asks of it. */
function GroupCards({ need }: { readonly need: Need }) {
  const rank = kindOf(need, []).rank ?? (need.kind === 'set' ? '?' : '');
  return (
    <span class="deck-group" data-kind={need.kind}>
      {allSeats(need.size).map((place) => {
        const suit = suitAt(need, place);
        const rise = need.kind === 'run' ? place / (need.size - 1) : 0;
        return (
          <span
            key={place}
            class="deck-card"
            style={{ color: suit || rank ? inkOf(suit) : ACCENT, '--rise': rise }}
          >
            {rank}
            {need.kind !== 'set' && (
              <svg viewBox="0 0 100 100">
                <path d={suit ? SUIT_PATHS[suit] : ANY_SUIT} />
              </svg>
            )}
          </span>
        );
      })}
    </span>
  );
}

/** A contract as the table words it, and as cards. */
export function ContractCards({ contract }: { readonly contract: string }) {
  return (
    <>
      <span class="deck-words">{contractLine(contract)}</span>
      <span class="deck-cards" dir="ltr" aria-hidden="true">
        {needsOf(contract).map((need, index) => (
          <GroupCards key={index} need={need} />
        ))}
      </span>
    </>
  );
}
