import type { Refusal } from '@facedown/engine';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';

export function Fault({ refusal }: { readonly refusal: Refusal | undefined }) {
  const own: Readonly<Record<string, string>> = spoken('devices').refusals;
  if (!refusal) return null;
  return (
    <p class="fault" role="alert" data-testid="fault" data-code={refusal.code}>
      {own[refusal.code] ?? refusalLine(refusal)}
    </p>
  );
}
