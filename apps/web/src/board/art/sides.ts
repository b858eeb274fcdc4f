import { at } from '@facedown/engine';

/** Each side has a shape, on a grid of 100, as well as a colour. */
const MARKS = [
  { path: 'M50 6l48 86H2z', colour: '#7fe0ff' },
  { path: 'M12 12h76v76H12z', colour: '#ff9ed2' },
] as const;

export function markOfSide(side: number): { readonly path: string; readonly colour: string } {
  return at(MARKS, side % MARKS.length);
}
