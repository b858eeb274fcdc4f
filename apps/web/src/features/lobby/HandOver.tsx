import type { MemberView } from '@facedown/client';
import { Button } from '../../shared/ui/controls.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Claim, InRoom, Room } from '../room/room.ts';
import { mayConfirm, obstacleToClaim } from './claims.ts';

/** Who could be this member on another device: this person, and for the controls anyone else who is here. */
function possibleClaims(room: Room, { id, name }: MemberView): Claim[] {
  const { member, table } = room.now;
  return room.members
    .filter((each) => !each.bot && !each.away && each.id !== id && each.id !== table.owner)
    .map((each) => ({ claimant: each.id, place: { id, name, hasLeft: false } }))
    .filter((claim) => claim.claimant === member || mayConfirm(room, claim))
    .filter((claim) => obstacleToClaim(room, claim) !== 'seated');
}

/** The way into a claim for someone who came back under another name, or what must happen first. */
export function HandOver({ room, member }: InRoom & { readonly member: MemberView }) {
  const words = spoken('member');
  const claims = possibleClaims(room, member);
  if (!member.away || claims.length === 0) {
    return (
      room.hosting &&
      (member.away || claims.length > 0) && (
        <p class="muted setting" data-testid="hand-over-help">
          {member.away ? words.handHelp : words.stillConnected}
        </p>
      )
    );
  }

  function open(claim: Claim): void {
    room.hide();
    room.claim.value = claim;
  }

  return (
    <>
      {claims.map((claim) => (
        <Button key={claim.claimant} id="hand-over" icon="person" look="item" onClick={() => open(claim)}>
          {claim.claimant === room.now.member
            ? words.claim
            : words.handTo({ name: isolate(room.member(claim.claimant)?.name ?? '') })}
        </Button>
      ))}
    </>
  );
}
