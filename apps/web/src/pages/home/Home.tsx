import { describeServer } from '@facedown/client/routes';
import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { Fan } from '../../shared/ui/Fan.tsx';
import { Heading } from '../../shared/ui/Heading.tsx';
import { Masthead } from '../../shared/ui/Masthead.tsx';
import { SITE } from '../../shared/browser/navigation.ts';
import { ownName } from '../../shared/stored/places.ts';
import type { GameListing } from '../../shared/listing.ts';
import { listings } from '../../games/index.ts';
import { spoken } from '../../shared/words/locale.ts';
import { CodeBox } from './CodeBox.tsx';
import './home.css';
import { NewTable, openTable, type Wish } from './NewTable.tsx';
import { Recent } from './Recent.tsx';

interface TileProps {
  readonly listing: GameListing;
  readonly pending: Wish | undefined;
  readonly onWish: (wish: Wish) => void;
}

function Tile({ listing, pending, onWish }: TileProps) {
  const words = spoken('home');
  const { name, sentence } = listing.words();
  return (
    <li class="panel tile" data-game={listing.id}>
      <ListingArt listing={listing} />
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
            data-testid={`${solo ? 'bots' : 'create'}-${listing.id}`}
            aria-label={`${solo ? words.bots : words.create}: ${name}`}
            aria-disabled={pending?.listing === listing && pending.solo === solo}
            onClick={() => onWish({ listing, solo })}
          >
            {solo ? words.bots : words.create}
          </button>
        ))}
      </div>
    </li>
  );
}

export function Home() {
  const words = spoken('home');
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
            {listings.map((listing) => (
              <Tile key={listing.id} listing={listing} pending={busy ? wish : undefined} onWish={grant} />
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
