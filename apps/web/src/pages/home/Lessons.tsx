import { families } from '../../games/index.ts';
import { linkTo } from '../../shared/browser/navigation.ts';
import { spoken } from '../../shared/words/locale.ts';

/** One line, with a link to each family's lesson. */
export function Lessons() {
  const words = spoken('home');
  return (
    <section class="home-lessons" aria-labelledby="learn">
      <h2 id="learn">{words.learn}</h2>
      <div>
        {families.map(({ listings: [{ id }], words: family }) => (
          <a
            key={id}
            class="button"
            aria-label={words.lessonIn(family())}
            {...linkTo({ page: 'lesson', game: id })}
          >
            {family().name}
          </a>
        ))}
      </div>
    </section>
  );
}
