import { describeServer } from '@facedown/client/routes';
import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../app/attempt.ts';
import { CoverArt } from '../app/CoverArt.tsx';
import { Fan } from '../app/Fan.tsx';
import { Heading } from '../app/Heading.tsx';
import { Masthead } from '../app/Masthead.tsx';
import { SITE } from '../app/navigation.ts';
import { ownName } from '../app/places.ts';
import type { Cover } from '../board/cover.ts';
import { covers } from '../games/index.ts';
import { spoken } from '../words/locale.ts';
import { CodeBox } from './CodeBox.tsx';
import './home.css';
import { NewTable, openTable, type Wish } from './NewTable.tsx';
import { Recent } from './Recent.tsx';
import { HOME_WORDS } from './words.ts';

interface TileProps {
  readonly cover: Cover;
  readonly pending: Wish | undefined;
  readonly onWish: (wish: Wish) => void;
}

function Tile({ cover, pending, onWish }: TileProps) {
  const words = spoken(HOME_WORDS);
  const { name, sentence } = spoken(cover.words);
  return (
    <li class="panel tile" data-game={cover.id}>
      <CoverArt cover={cover} />
      <div>
        <h3>{name}</h3>
        <p class="muted">{sentence}</p>
      </div>
      <div class="buttons">
        {[false, true].map((solo) => (
          <button
            key={solo}
            type="button"
            class={solo ? 'button' : 'button primary'}
            data-testid={`${solo ? 'bots' : 'create'}-${cover.id}`}
            aria-label={`${solo ? words.bots : words.create}: ${name}`}
            aria-disabled={pending?.cover === cover && pending.solo === solo}
            onClick={() => onWish({ cover, solo })}
          >
            {solo ? words.bots : words.create}
          </button>
        ))}
      </div>
    </li>
  );
}

export function Home() {
  const words = spoken(HOME_WORDS);
  const [guarded, setGuarded] = useState(false);
  const [wish, setWish] = useState<Wish & { readonly asking: boolean }>();
  const { busy, refusal, run } = useAttempt();

  useEffect(() => {
    // If this fails, creating a table finds out all the same.
    describeServer(SITE).then(
      ({ password }) => setGuarded(password),
      () => {},
    );
  }, []);

  function grant(wanted: Wish): void {
    if (busy) return;
    const name = ownName.value || (wanted.solo ? words.stranger : '');
    const asking = guarded || !name;
    setWish({ ...wanted, asking });
    if (!asking) void run(() => openTable(wanted, name));
  }

  return (
    <div data-screen="home">
      <Masthead />
      <main class="home">
        <div class="hero">
          <Fan />
          <div class="hero-words">
            <Heading>{words.headline}</Heading>
            <p>{words.tagline}</p>
          </div>
          <CodeBox />
        </div>
        <Recent />
        <section class="stack" aria-labelledby="games">
          <h2 id="games">{words.games}</h2>
          <ul class="plain-list shelf">
            {covers.map((cover) => (
              <Tile key={cover.id} cover={cover} pending={busy ? wish : undefined} onWish={grant} />
            ))}
          </ul>
        </section>
      </main>
      {wish && (wish.asking || refusal) && (
        <NewTable
          wish={wish}
          guarded={guarded}
          refusal={wish.asking ? undefined : refusal}
          onClose={() => setWish(undefined)}
        />
      )}
    </div>
  );
}
