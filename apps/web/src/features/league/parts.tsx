// What the league's lists share.
import { useState } from 'preact/hooks';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { Person } from './figures.ts';

export function Face({ who, size }: { readonly who: Person; readonly size: number }) {
  return <Avatar look={Math.abs(who.person)} bot={!!who.bot} size={size} />;
}

export function Name({ who }: { readonly who: Person }) {
  return (
    <span class="league-name">
      <Face who={who} size={26} />
      <bdi>{who.name}</bdi>
    </span>
  );
}

/** The start of a long list, and a button for more of it. */
export function useFirst<Item>(id: string, items: readonly Item[], first: number) {
  const [count, setCount] = useState(first);
  const more = items.length > count && (
    <Button id={`more-${id}`} icon="down" look="quiet" onClick={() => setCount(count * 3)}>
      {spoken('league').more({ shown: count, count: items.length })}
    </Button>
  );
  return [items.slice(0, count), more] as const;
}
