import type { GameUi } from '../gameUi.ts';
import './pictures.css';

/** A game on one screen. It goes inside a sheet, or anywhere under a second-level heading. */
export function HowToPlay({ ui }: { readonly ui: Pick<GameUi, 'lessons' | 'cloth'> }) {
  return (
    <ol class="lessons" style={{ '--cloth': ui.cloth.slice(0, 2).join() }}>
      {ui.lessons().map(({ picture, title, text }) => (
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
