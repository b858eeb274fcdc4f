/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M19 19h1v1',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  call: 'M5 3h4l2 5-2.5 2q2 4 5.5 5.5L16 13l5 2v4q0 2-2 2C10 20 4 14 3 5q0-2 2-2z',
  send: 'M4 4l17 8-17 8 3-8zM7 12h7',
  eye: 'M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  help: 'M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5c0-3.5 6-3.5 6 0 0 2-3 2-3 4M12 17v.1',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
  history: 'M3.5 12A8.5 8.5 0 106 6L3.5 8.5M3.5 4v4.5H8M12 8v4.5l3 1.5',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2',
  scores: 'M4 4h16v16H4zM4 9h16M10 4v16M4 14.5h16',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5M8 20h8',
  crown: 'M3 7l5 5 4-7 4 7 5-5-2 12H5z',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6',
  sound: 'M4 9h4l5-4v14l-5-4H4zM16.5 9q2 3 0 6M19 6q4 6 0 12',
  mute: 'M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6',
  language: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3q-8 9 0 18 8-9 0-18',
  large: 'M2 19l3.5-8L9 19M3.2 16.5h4.6M11 19l5.5-14L22 19M13 14.5h7',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  first: 'M6 5v14M18 5l-8 7 8 7z',
  last: 'M18 5v14M6 5l8 7-8 7z',
  again: 'M20.5 12A8.5 8.5 0 1118 6l2.5 2.5M20.5 4v4.5H16',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  sort: 'M7 4v16M3 16l4 4 4-4M14 6h7M14 12h5M14 18h3',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  download: 'M12 3v12M8 11l4 4 4-4M4 16v4h16v-4',
  leave: 'M10 4H4v16h6M10 12h11M17 8l4 4-4 4',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
  bell: 'M4 17h16l-2-3v-4a6 6 0 00-12 0v4zM10 21h4',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  shield: 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 11.5l2.2 2.2L15 9.5',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  tv: 'M3 5h18v12H3zM8 21h8',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  people: 'M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M16 5c4 .5 4 6.5 0 7M19 15.5q3 1.5 3 4.5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
} as const;

export type IconName = keyof typeof PATHS;

/** These point along the line of text, so they turn round with it. */
const DIRECTED: ReadonlySet<IconName> = new Set(['back', 'forward', 'send', 'leave', 'undo']);

/** Decoration only: the button that holds it carries the name. */
export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg class={DIRECTED.has(name) ? 'icon directed' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
