import { allSeats, clockwiseFrom, sum, type Card, type Seat } from '@facedown/engine';
import { contractsIn, handsAssured, sortHand, type Event, type ThwartOptions } from '@facedown/games/thwart';
import type { Motion } from '@facedown/renderer';
import { cardName, leftToRight, sentences, spoken, type Sound } from '../../board/kit.ts';
import { BACK, freeArt, heldArt } from './art/cards.ts';
import { picker, type BoardContext } from './local.ts';
import { contractLine, groupName, ownerOf } from './phrases.ts';
import { isNew, laidId } from './scene/groups.ts';

const DEAL_MS = 650;
/** This many cards stand for each closed hand. */
const DEALT_IN_SIGHT = 4;

function isOwn({ seat, exposed }: BoardContext, other: Seat): boolean {
  return seat === other && !exposed;
}

function deal(table: BoardContext): Motion[] {
  const { players, active } = table.view.shared;
  const { order } = table.local;
  const dealt = { from: 'stock', startsAs: BACK, ontoCloth: true };
  const hands = clockwiseFrom(active, players.length).flatMap((seat, turn): Motion[] =>
    isOwn(table, seat)
      ? order.map((to, place) => ({ ...dealt, to, delay: (place * DEAL_MS) / order.length }))
      : allSeats(DEALT_IN_SIGHT).map((lap) => {
          const delay = ((lap + turn / players.length) * DEAL_MS) / DEALT_IN_SIGHT;
          return { from: 'stock', to: `held-${seat}`, ghost: BACK, delay };
        }),
  );
  return [...hands, { ...dealt, to: 'discard', delay: DEAL_MS }];
}

/** Where each card that a seat gives up sets off from. */
function leaving(table: BoardContext, seat: Seat): (card: Card) => Pick<Motion, 'from' | 'startsAs'> {
  const pick = picker(isOwn(table, seat) ? table.local.gone : []);
  return (card) => {
    const from = pick(card);
    return from ? { from } : { from: `held-${seat}`, startsAs: BACK };
  };
}

/** A lay-down and its additions are one play, and the groups say which of their cards came with it. */
function played(table: BoardContext, seat: Seat): Motion[] {
  const origin = leaving(table, seat);
  return table.view.shared.groups
    .flatMap((group, index) =>
      group.cards.flatMap((card, place) =>
        isNew(group, place) ? [{ ...origin(card), to: laidId(group, index, place) }] : [],
      ),
    )
    .map((motion, place) => ({ ...motion, delay: place * 45 }));
}

export function motions(table: BoardContext): Motion[] {
  const { newest } = table.local;
  const play = table.events.find(({ type }) => type === 'laidDown' || type === 'added');
  return table.events.flatMap((event, place): Motion[] => {
    switch (event.type) {
      case 'dealt':
        return deal(table);
      case 'free':
        return [
          {
            from: 'stock',
            to: `held-${event.seat}`,
            ghost: freeArt(table.view.shared.rules),
            delay: DEAL_MS + place * 150,
          },
        ];
      case 'restocked':
        return [0, 60, 120].map((delay) => ({ from: 'discard', to: 'stock', ghost: BACK, delay }));
      case 'drew':
        if (isOwn(table, event.seat) && newest) return [{ from: 'stock', to: newest, startsAs: BACK }];
        return [{ from: 'stock', to: `held-${event.seat}`, ghost: BACK }];
      case 'took':
        if (isOwn(table, event.seat) && newest) return [{ from: 'discard', to: newest }];
        return [{ from: 'discard', to: `held-${event.seat}`, ghost: heldArt(event.card) }];
      case 'discarded':
        return [{ ...leaving(table, event.seat)(event.card), to: 'discard' }];
      case 'laidDown':
      case 'added':
        return event === play ? played(table, event.seat) : [];
      default:
        return [];
    }
  });
}

export const SOUNDS: Readonly<Partial<Record<Event['type'], Sound>>> = {
  dealt: 'deal',
  free: 'good',
  drew: 'draw',
  took: 'draw',
  restocked: 'shuffle',
  contractsReused: 'shuffle',
  laidDown: 'good',
  added: 'place',
  discarded: 'place',
  wentOut: 'call',
  scored: 'score',
};

export function narrate(event: Event, table: BoardContext): string {
  const { log } = spoken('thwart');
  const who = (seat: Seat) => ownerOf(table, seat);
  switch (event.type) {
    case 'dealt':
      return log.dealt({ hand: event.round, card: cardName(event.discard) });
    case 'drew': {
      const drawn = event.seat === table.seat && !table.later?.length && table.view.own?.drawn;
      return log.drew({ who: who(event.seat), hidden: !drawn, card: drawn ? cardName(drawn) : undefined });
    }
    case 'free':
    case 'wentOut':
      return log[event.type]({ who: who(event.seat) });
    case 'took':
    case 'discarded':
      return log[event.type]({ who: who(event.seat), card: cardName(event.card) });
    case 'laidDown':
      return log.laidDown({ who: who(event.seat), contract: contractLine(event.contract) });
    case 'added': {
      const isThisHand = !table.later?.some(({ type }) => type === 'dealt');
      const group = isThisHand ? table.view.shared.groups[event.group] : undefined;
      const [seat, card] = [who(event.seat), cardName(event.card)];
      if (!group) return log.addedEarlier({ who: seat, card });
      const yours = group.seat === table.seat;
      const values = { who: seat, card, group: groupName(group) };
      if (!yours && group.seat === event.seat) return log.extended(values);
      return log.added({ ...values, yours, owner: table.name(group.seat) });
    }
    case 'scored':
      return log.scored({
        scores: event.scores.map((score, seat) => `${who(seat)} ${leftToRight(score)}`),
      });
    default:
      return log[event.type];
  }
}

/** A lay-down is spoken with its cards, group by group. */
export function speak(event: Event, table: BoardContext): string | undefined {
  if (event.type !== 'laidDown') return undefined;
  const { log } = spoken('thwart');
  const groups = event.groups.map((cards, place) =>
    log.group({ number: place + 1, cards: cards.map(cardName) }),
  );
  return sentences(narrate(event, table), ...groups);
}

export function briefing({ view: { own } }: BoardContext): string | undefined {
  const { log } = spoken('thwart');
  if (!own) return undefined;
  const cards = log.hand({ cards: sortHand(own.hand, 'rank').map(cardName) });
  return sentences(own.contract && log.contract({ contract: contractLine(own.contract) }), cards);
}

export function ending({ view: { shared }, result }: BoardContext): string | undefined {
  const { log } = spoken('thwart');
  const { players, rules, deckSize, ending: cause } = shared;
  const contractsLeft = deckSize - rules.freeCards + sum(players.map(({ free }) => free));
  const isSpent = !rules.reuseContracts && contractsLeft < players.filter(({ down }) => down).length;
  if (result && isSpent) return log.deckSpent;
  return cause === '' || cause === 'wentOut' ? undefined : log[cause];
}

export function warning(
  { contracts, hands, reuseContracts }: ThwartOptions,
  seatCount: number,
): string | undefined {
  const count = contractsIn(contracts).length;
  const certain = handsAssured(count, seatCount);
  return certain < hands && !reuseContracts
    ? spoken('thwart').shortDeck({ count, certain, hands })
    : undefined;
}
