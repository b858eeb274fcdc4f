import { usePart } from '../../shared/browser/upgrade.ts';
import { BarButton } from '../../shared/ui/Bar.tsx';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import type { Claim, InRoom } from '../room/room.ts';
import { claimsToAnswer, obstacleToClaim, ownClaim, useClaims } from './claims.ts';

function OpenClaim({ room, claim }: InRoom & { readonly claim: Claim }) {
  const part = usePart('claim', () => withMessages(['sheets'], import('./ClaimSheet.tsx')));
  return part && <part.ClaimSheet room={room} claim={claim} />;
}

/** Everything that is asked and told when someone comes back on a new device. */
export function Claims({ room }: InRoom) {
  useClaims(room);
  const claim = room.claim.value;
  return claim && <OpenClaim key={`${claim.claimant} ${claim.place.id}`} room={room} claim={claim} />;
}

/** The way back to a claim that was put aside. */
export function ClaimsButton({ room }: InRoom) {
  const toAnswer = claimsToAnswer(room);
  const claim = toAnswer.find((each) => !obstacleToClaim(room, each)) ?? toAnswer[0] ?? ownClaim(room);
  if (!claim) return null;
  return (
    <BarButton
      id="claims"
      icon="person"
      label={spoken('room').claims({ count: toAnswer.length })}
      badge={toAnswer.length}
      onClick={() => (room.claim.value = claim)}
    />
  );
}
