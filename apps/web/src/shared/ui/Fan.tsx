const CARDS = [
  { turn: -26, back: '#2f6fd0' },
  { turn: -9, back: '#7a4fd0' },
  { turn: 9, back: '#c4461c' },
];

/** Three cards face down and one turned up. */
export function Fan() {
  return (
    <svg class="fan" viewBox="0 0 220 130" aria-hidden="true" direction="ltr">
      {CARDS.map(({ turn, back }) => (
        <g key={turn} transform={`rotate(${turn} 110 175) translate(77 12)`}>
          <rect x="-2" y="2" width="68" height="94" rx="9" fill="#0004" />
          <rect width="66" height="92" rx="8" fill="#fffcf3" />
          <rect x="4" y="4" width="58" height="84" rx="5" fill={back} />
          <rect x="9" y="9" width="48" height="74" rx="3" fill="none" stroke="#fff6" />
          <path d="M33 25q3 17 16 21-13 4-16 21-3-17-16-21 13-4 16-21" fill="#ffe3a0" />
        </g>
      ))}
      <g transform="rotate(26 110 175) translate(77 12)">
        <rect x="-2" y="2" width="68" height="94" rx="9" fill="#0004" />
        <rect width="66" height="92" rx="8" fill="#fffcf3" />
        <text x="7" y="27" font-size="28" font-weight="800" fill="#c62634">
          A
        </text>
        <path d="M37 79C8 59 25 35 37 51c12-16 29 8 0 28" fill="#c62634" />
      </g>
    </svg>
  );
}
