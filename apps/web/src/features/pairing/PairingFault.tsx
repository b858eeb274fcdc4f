import type { Refusal } from '@facedown/engine';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';

/** Why a television was not paired. */
export function PairingFault({ id, refusal }: { readonly id?: string; readonly refusal: Refusal }) {
  const own: Readonly<Record<string, string>> = spoken('pairing').refusals;
  return (
    <p id={id} class="fault" role="alert" data-testid="pairing-fault" data-code={refusal.code}>
      {own[refusal.code] ?? refusalLine(refusal)}
    </p>
  );
}
