// Others can vouch for whoever says that they are the host, but can never shut the host out: the token that lost the
// place keeps a claim to it.
import { amend, enrol, noteLoss } from './members.ts';
import { memberNumbered, type HostClaim, type Member, type TableState } from './state.ts';

/** The oldest are kept, so no number of hand-overs can push the first out. */
const MOST_CLAIMS = 8;

/** The claims once the host's place has been handed over. Where anyone could take it, only its first holder has one. */
export function claimsAfterHandOver(state: TableState): readonly HostClaim[] {
  const { hostClaims, lone, members } = state;
  if (lone && hostClaims.length > 0) return hostClaims;
  const { id, name, pass } = memberNumbered(state, state.host);
  const trusted = members.filter(({ trust }) => trust !== 'none').map((member) => member.id);
  return [...hostClaims, { pass, member: id, name, trusted }].slice(0, MOST_CLAIMS);
}

/** Makes a claim's holder the host again, even if the place has been given up. Later claims and later trust are void. */
export function honourClaim(before: TableState, claim: HostClaim): TableState {
  const { pass, name, trusted } = claim;
  const place = before.members.find(({ id }) => id === claim.member);
  const state = place
    ? noteLoss(amend(before, place.id, { pass, move: null, bot: '', gone: false }), place.pass, 'reclaimed')
    : enrol(before, { name, bot: '', pass }, Infinity);
  return {
    ...state,
    host: place?.id ?? before.nextMember,
    hostClaims: before.hostClaims.slice(0, before.hostClaims.indexOf(claim)),
    members: state.members.map((member): Member =>
      trusted.includes(member.id) ? member : { ...member, trust: 'none' },
    ),
  };
}
