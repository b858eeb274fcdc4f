// All that a game's screen may use of the board and the shared parts.
export { backArt, rays } from './art/backs.ts';
export { matArt } from './art/cloth.ts';
export { faceArt, indexOf, inkOf, isTiny, JOKER_INK, printRank, STAR, SUIT_PATHS } from './art/faces.ts';
export { COLOURS, fade, fillRound, stamp, strokeRound, type Pen } from './art/pen.ts';
export { leastPlate, paintAvatar, plateArt, tagArt, writeName } from './art/plates.ts';
export { cardArt, cornerOf, LEAST_HEIGHT, printIndex, SLOT, UNSEEN } from './art/stock.ts';
export {
  fits,
  isForDistance,
  isLegible,
  LARGE_INDEX,
  LARGE_TEXT,
  LEAST_INDEX,
  legible,
  NARROWEST,
  widthOf,
  write,
} from './art/text.ts';
export { cardName } from './cardNames.ts';
export { isScored, sideAt } from './context.ts';
export type { Frame, Occupant } from './feed.ts';
export type {
  Action,
  BoardContext,
  GameUi,
  GameWords,
  InteractivePiece,
  Topic,
  OptionEditorProps,
  OptionGroup,
  Panel,
  ScoreBreakdown,
  TapEffect,
} from './gameUi.ts';
export {
  around,
  boundsOf,
  CARD_SHAPE,
  cardGrid,
  clamp,
  cutLeft,
  cutTop,
  inset,
  middleOf,
  overlaps,
  zoomOf,
  type Surface,
} from './layout/geometry.ts';
export { pageOf, placeOf, seatedPieces } from './layout/paging.ts';
export { captionHeight, pileBase, pileCaptions, pilesForm, pilesIn } from './layout/piles.ts';
export { seating, type Form, type Seating } from './layout/seating.ts';
export { fitsFinger, formOf, gridForm, handIn, noNarrower, spread, spreadForms } from './layout/spread.ts';
export type { Instruction, Lesson, LessonStep } from './lesson.ts';
export { seatLabel, waitingLine } from './lines.ts';
export { Cards, Picture } from './panels/Pictures.tsx';
export { SideMark } from './panels/SideMark.tsx';
export type { Sound } from './sound/sounds.ts';
export { draftOf } from '../shared/stored/drafts.ts';
export { useAttempt } from '../shared/ui/attempt.ts';
export { Avatar } from '../shared/ui/Avatar.tsx';
export { Button, Switch } from '../shared/ui/controls.tsx';
export { Icon } from '../shared/ui/Icon.tsx';
export { Sheet } from '../shared/ui/Sheet.tsx';
export { asSentence, commas, isolate, labelled, leftToRight, sentences } from '../shared/words/grammar.ts';
export { direction, locale, spoken, withMessages, type Messages } from '../shared/words/locale.ts';
export { refusalLine } from '../shared/words/refusals.ts';
