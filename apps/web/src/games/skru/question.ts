import { isCard, powerOf, type Move, type Place } from '@facedown/games/skru';
import { listIn, locale, spoken, type Catalogue } from '../../board/kit.ts';
import type { SkruTable } from './picking.ts';
import { WORDS } from './words.ts';

const en = {
  draw: 'Draw from the stock?',
  put: (card: string, place: string) => `Replace ${place} with the ${card}?`,
  replicate: (card: string, place: string) => `Replicate the ${card} with ${place}?`,
  discard: (card: string) => `Discard the ${card}?`,
  use: (card: string) => `Discard the ${card} and use its power?`,
  look: (places: string) => `Look at ${places}?`,
  swap: (mine: string, theirs: string) => `Swap ${mine} for ${theirs}?`,
  shed: (place: string) => `Throw away ${place}?`,
  decline: 'Skip the power and end your turn?',
  endLook: 'Turn the cards face down again?',
};

const ar: typeof en = {
  draw: 'هل تسحب من الكومة؟',
  put: (card, place) => `هل تضع «${card}» مكان ${place}؟`,
  replicate: (card, place) => `هل تطابق «${card}» مع ${place}؟`,
  discard: (card) => `هل ترمي «${card}»؟`,
  use: (card) => `هل ترمي «${card}» وتستعمل قوتها؟`,
  look: (places) => `هل تنظر إلى ${places}؟`,
  swap: (mine, theirs) => `هل تبدّل ${mine} مع ${theirs}؟`,
  shed: (place) => `هل ترمي ${place}؟`,
  decline: 'هل تتخطى القوة وتنهي دورك؟',
  endLook: 'هل تقلب الأوراق من جديد؟',
};

const QUESTIONS: Catalogue<typeof en> = { en, ar };

/** It names places, and no card but the centre's and the one in hand. */
export function question({ view: { shared, own }, name }: SkruTable, move: Move): string {
  const words = spoken(QUESTIONS);
  const { cards, place, confirmCall } = spoken(WORDS);
  const held = own?.held || '?';
  const mine = 'slot' in move ? place(undefined, move.slot + 1) : '';
  const placeOf = ({ seat, slot }: Place) => place(seat === own?.seat ? undefined : name(seat), slot + 1);
  switch (move.type) {
    case 'take':
      return words.put(cards[shared.centre], mine);
    case 'keep':
      return words.put(cards[held], mine);
    case 'replicate':
      return words.replicate(cards[shared.centre], mine);
    case 'discard':
      return words[isCard(held) && powerOf(held) ? 'use' : 'discard'](cards[held]);
    case 'look':
      return words.look(listIn(locale.value)(move.places.map(placeOf)));
    case 'swap':
      return words.swap(mine, placeOf({ seat: move.otherSeat, slot: move.otherSlot }));
    case 'shed':
      return words.shed(mine);
    case 'draw':
    case 'decline':
    case 'endLook':
      return words[move.type];
    default:
      return confirmCall.title;
  }
}
