import type { Front } from './front.ts';
import './pictures.css';

/** A game on one screen. It goes inside a sheet, or anywhere under a second-level heading. */
export function HowToPlay({ front }: { readonly front: Pick<Front, 'lessons' | 'cloth'> }) {
  return (
    <ol class="lessons" style={{ '--cloth': front.cloth.slice(0, 2).join() }}>
      {front.lessons().map(({ picture, title, text }) => (
        <li key={title}>
          <div class="lesson-picture" dir="ltr" aria-hidden="true">
            {picture}
          </div>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
