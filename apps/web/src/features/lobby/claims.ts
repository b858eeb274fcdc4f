import { useEffect, useRef } from 'preact/hooks';
import { draftOf } from '../../shared/stored/drafts.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Claim, Room } from '../room/room.ts';

type Place = Claim['place'];

/** Whether this person can settle a claim with no one else's word. */
export function mayConfirm(room: Room, { claimant, place }: Claim): boolean {
  const { table, member } = room.now;
  if (room.hosting) return room.owning || claimant !== table.owner;
  return table.lone && claimant === member && place.id === table.owner;
}

/** Why the place cannot be given now, if it cannot. */
export function obstacleToClaim(room: Room, { claimant, place }: Claim): 'connected' | 'seated' | undefined {
  const { phase, table } = room.now;
  const isSeated = (id: number): boolean => phase !== 'lobby' && table.seats.includes(id);
  if (isSeated(claimant) && (phase === 'playing' || isSeated(place.id))) return 'seated';
  return !place.hasLeft && room.member(place.id)?.away === false ? 'connected' : undefined;
}

function storedClaims(room: Room): Claim[] {
  return room.members.flatMap(({ id, claims }) => (claims ? [{ claimant: id, place: claims }] : []));
}

/** The claims that wait for this person's answer. */
export function claimsToAnswer(room: Room): Claim[] {
  return storedClaims(room).filter((claim) => mayConfirm(room, claim));
}

export function ownClaim(room: Room): Claim | undefined {
  return storedClaims(room).find(({ claimant }) => claimant === room.now.member);
}

/** Where only one person has ever sat, whoever comes to their match is likely to be them, under any name. */
function loneOwner(room: Room): Place | undefined {
  const { phase, table } = room.now;
  const owner = room.member(table.owner);
  if (!table.lone || phase === 'lobby' || !owner?.away || room.owning) return undefined;
  return { id: owner.id, name: owner.name, hasLeft: false };
}

/** Asks a newcomer whether they are someone whom the table knows. */
function useQuestion(room: Room): void {
  const { me } = room;
  const asked = useRef(new Set<number>());
  // A numbered name may be that of someone whose old device has yet to drop its connection.
  const away = /\d$/.test(me?.name ?? '') ? room.members.filter((each) => each.away) : [];
  const lone = loneOwner(room);
  useEffect(() => {
    if (!me || me.claims || !room.now.connected) return;
    let isCurrent = true;
    room.remote.namesake().then(
      (namesake) => {
        const place = namesake ?? lone;
        if (!isCurrent || !place || asked.current.has(place.id)) return;
        asked.current.add(place.id);
        room.claim.value = { claimant: me.id, place, byName: !!namesake };
      },
      // The question is put again on the next connection.
      () => {},
    );
    return () => void (isCurrent = false);
  }, [me?.id, room.now.connected, lone?.id, away.map(({ id }) => id).join()]);
}

/** Shows each claim once to whoever can settle it. After that it waits in the bar. */
function useRequests(room: Room): void {
  const shown = useRef(new Set<string>());
  const keyOf = ({ claimant, place }: Claim): string => `${claimant} ${place.id}`;
  const open = room.claim.value;
  const next = claimsToAnswer(room).find(
    (claim) => !shown.current.has(keyOf(claim)) && !obstacleToClaim(room, claim),
  );
  useEffect(() => {
    if (open && mayConfirm(room, open)) shown.current.add(keyOf(open));
    else if (next) room.claim.value ??= next;
  }, [open, next && keyOf(next)]);
}

/** The claim that this browser waits on, as JSON. It outlasts the page, since the answer may come days later. */
export function awaitedClaim(room: Room): ReturnType<typeof draftOf> {
  return draftOf(`claim.${room.remote.code}`, 'localStorage');
}

function readClaim(text: string | null): Claim | undefined {
  try {
    const claim = JSON.parse(text ?? '') as Claim;
    return typeof claim.place.name === 'string' ? claim : undefined;
  } catch {
    return undefined;
  }
}

/** Someone who is given a former player's record stays the same member, so only the history shows it. */
async function wasConfirmed({ remote }: Room, { claimant, place }: Claim): Promise<boolean> {
  if (remote.member === place.id) return true;
  if (remote.table.members.some(({ id }) => id === place.id)) return false;
  const people = (await remote.history()).flatMap(({ players }) => players.map(({ person }) => person));
  return people.includes(claimant) && !people.includes(place.id);
}

/** Tells a claimant the answer. */
function useAnswer(room: Room): void {
  const { me } = room;
  useEffect(() => {
    if (!me || me.gone || !room.now.connected) return;
    const awaited = awaitedClaim(room);
    // From `me`, not from the table, where the claim may have been answered before this effect runs.
    if (me.claims) return void (awaited.value = JSON.stringify({ claimant: me.id, place: me.claims }));
    const claim = readClaim(awaited.value);
    if (!claim || ![claim.claimant, claim.place.id].includes(me.id)) return;
    if (room.claim.value?.claimant === claim.claimant) room.claim.value = undefined;
    wasConfirmed(room, claim).then(
      (isConfirmed) => {
        awaited.value = null;
        if (isConfirmed) room.toast('news', spoken('room').welcomeBack({ name: isolate(claim.place.name) }));
        else room.claim.value = { ...claim, ended: 'declined' };
      },
      () => {},
    );
  }, [me?.id, me?.claims?.id, room.now.connected]);
}

/** Brings up `room.claim` whenever there is something to ask this person, or to tell them. */
export function useClaims(room: Room): void {
  useQuestion(room);
  useRequests(room);
  useAnswer(room);
}
