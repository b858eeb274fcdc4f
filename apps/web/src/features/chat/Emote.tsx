import type { Reaction } from '@facedown/protocol';

/** Drawn here, so that they look the same on every device. Each has strokes and a solid part, on a grid of 32. */
const FACES: Record<Reaction, readonly [lines: string, solid: string, fill?: string]> = {
  cheer: ['M10 20q6 7 12 0M5 11h22', 'M6 11h9v3q-4.5 6-9 0zM17 11h9v3q-4.5 6-9 0z'],
  laugh: ['M8 10l5 2.5L8 15M24 10l-5 2.5 5 2.5', 'M8 18h16c-1 11-15 11-16 0'],
  gasp: ['M11 11v3M21 11v3', 'M16 17a4 5 0 100 10 4 5 0 000-10'],
  groan: ['M8 14q3 1 5-3M24 14q-3 1-5-3M10 24q6-7 12 0', 'M25 16c-6 8 6 8 0 0', '#2f6fd0'],
  think: ['M11 14v2M21 14v2M8 11h5M18 9q3-3 6 0M12 23l8-2', ''],
  love: ['M10 21q6 6 12 0', 'M10 17c-9-6-3-11 0-7 3-4 9 1 0 7M22 17c-9-6-3-11 0-7 3-4 9 1 0 7', '#c62634'],
};

export function Emote({ reaction, size }: { readonly reaction: Reaction; readonly size: number }) {
  const [lines, solid, fill = '#3b2500'] = FACES[reaction];
  return (
    <svg class="avatar emote" width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="15.5" fill="#ffc94a" />
      <path d={lines} fill="none" stroke="#3b2500" stroke-width="2.2" stroke-linecap="round" />
      <path d={solid} fill={fill} />
    </svg>
  );
}
