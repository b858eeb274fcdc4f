import { useState } from 'preact/hooks';
import { usePart } from '../../shared/browser/upgrade.ts';
import { ErrorPage, Waiting } from '../../shared/ui/MessagePage.tsx';
import { withMessages } from '../../shared/words/locale.ts';

/** `linkedKey` is the spectator key in the page's address. */
export function TvPage({ linkedKey }: { readonly linkedKey: string | undefined }) {
  const [key, setKey] = useState(linkedKey);
  const part = usePart('television', () => withMessages(['table', 'television'], import('./Television.tsx')));
  if (!key) return <ErrorPage code={linkedKey ? 'link-renewed' : 'not-found'} />;
  return part ? <part.Television watchKey={key} onEnded={() => setKey(undefined)} /> : <Waiting />;
}
