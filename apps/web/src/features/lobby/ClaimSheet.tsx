import { Refusal, type Command } from '@facedown/client';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { NameForm } from '../../shared/ui/NameForm.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { isolate, sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { Claim, InRoom, Room } from '../room/room.ts';
import './claim.css';
import { awaitedClaim, mayConfirm, obstacleToClaim } from './claims.ts';

/** The sheet comes unasked, so a tap that was meant for a card must not answer it. */
const UNREAD_MS = 700;

interface Props extends InRoom {
  readonly claim: Claim;
}

/** The names that the messages take. */
function namesIn({ room, claim }: Props): { readonly name: string; readonly claimant: string } {
  return { name: isolate(claim.place.name), claimant: isolate(room.member(claim.claimant)?.name ?? '') };
}

function close(room: Room): void {
  room.claim.value = undefined;
}

async function confirm(room: Room, { claimant, place }: Claim): Promise<void> {
  const isOwn = claimant === room.remote.member;
  await room.remote.command({ type: 'handOver', member: place.id, to: claimant }).catch((error: unknown) => {
    // Whoever takes a place is reconnected as its member, and so gets no reply.
    if (!(isOwn && error instanceof Refusal && error.code === 'offline')) throw error;
  });
}

/** What a yes gives. */
function Gains({ room, claim: { place } }: Props) {
  const words = spoken('claim').gains;
  const { phase, table } = room.now;
  const gains = [
    phase === 'playing' && table.seats.includes(place.id) && words.seat,
    words.record,
    place.id === table.owner && words.host,
  ].filter((gain) => !!gain);
  return (
    <div class="claim-card" data-testid="gains">
      <Avatar look={place.id} size={48} />
      <div>
        <strong>
          <bdi>{place.name}</bdi>
        </strong>
        <ul>
          {gains.map((gain) => (
            <li key={gain}>{gain}</li>
          ))}
        </ul>
        {!place.hasLeft && place.id !== table.owner && <p class="muted">{words.oldDevice}</p>}
      </div>
    </div>
  );
}

interface Answer {
  readonly label: string;
  readonly act: () => Promise<unknown>;
}

function Answers({ no, yes }: { readonly no: Answer; readonly yes?: Answer }) {
  const { busy, refusal, run } = useAttempt();
  const [isRead, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), UNREAD_MS);
    return () => clearTimeout(timer);
  }, []);
  const button = (id: string, look: string, { label, act }: Answer) => (
    <button
      type="button"
      class={look}
      data-testid={id}
      aria-disabled={busy || !isRead}
      onClick={() => isRead && run(act)}
    >
      {label}
    </button>
  );
  return (
    <>
      {refusal && (
        <p class="fault" role="alert" data-code={refusal.code}>
          {refusalLine(refusal)}
        </p>
      )}
      <div class="buttons claim-answers">
        {button('confirm-no', 'button', no)}
        {yes && button('confirm-yes', 'button primary', yes)}
      </div>
    </>
  );
}

/** A number that changes whenever another sheet has opened over this one, as the scores do by themselves. */
function useCoverings(): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const covers = ({ target }: MutationRecord): boolean =>
      (target as Element).matches('dialog[open]:not([data-sheet^="claim"])');
    const observer = new MutationObserver((changes) => changes.some(covers) && setCount((last) => last + 1));
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    return () => observer.disconnect();
  }, []);
  return count;
}

interface FrameProps extends InRoom {
  readonly name: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** It opens again whenever it is covered, which puts it back on top. */
function TopSheet({ room, name, title, children }: FrameProps) {
  return (
    <Sheet key={useCoverings()} name={`claim-${name}`} title={title} onClose={() => close(room)}>
      {children}
    </Sheet>
  );
}

function Obstacle({ room, claim }: Props) {
  const obstacle = obstacleToClaim(room, claim);
  const words = spoken('claim');
  return (
    obstacle && (
      <p class="fault" data-testid="claim-obstacle">
        {obstacle === 'seated'
          ? words.seated({ claimant: namesIn({ room, claim }).claimant })
          : words.connected({ name: isolate(claim.place.name) })}
      </p>
    )
  );
}

/** The claimant's "no", which is offered a clearer name if the name was what raised the question. */
async function deny({ room, claim }: Props): Promise<void> {
  const awaited = awaitedClaim(room);
  const before = awaited.value;
  awaited.value = null;
  await room.remote.command({ type: 'dropClaim', member: claim.claimant }).catch((error: unknown) => {
    awaited.value = before;
    throw error;
  });
  room.claim.value = claim.byName ? { ...claim, ended: 'denied' } : undefined;
}

function Question({ room, claim }: Props) {
  const words = spoken('claim');
  const { name } = namesIn({ room, claim });
  const isOwnWord = mayConfirm(room, claim) && !obstacleToClaim(room, claim);
  const ask: Command = { type: 'claimPlace', member: claim.place.id };
  const agree = () => (isOwnWord ? confirm(room, claim).then(() => close(room)) : room.remote.command(ask));
  return (
    <TopSheet room={room} name="question" title={words.isThisYou}>
      <p>{(claim.place.hasLeft ? words.playedBefore : words.hasPlace)({ name })}</p>
      <Gains room={room} claim={claim} />
      <p class="muted">{isOwnWord ? words.everyoneTold : words.needsConfirming}</p>
      <Answers
        no={{ label: words.notMe, act: () => deny({ room, claim }) }}
        yes={{ label: words.me, act: agree }}
      />
    </TopSheet>
  );
}

function Waiting({ room, claim }: Props) {
  const words = spoken('claim');
  const host = room.member(room.now.table.host);
  const isKnown = host && host.id !== claim.place.id && host !== room.me;
  const hostName = { host: isolate(host?.name ?? '') };
  return (
    <TopSheet
      room={room}
      name="waiting"
      title={isKnown ? words.waitingFor(hostName) : words.waitingForAnother}
    >
      <p role="status">
        {isKnown ? (host.away ? words.hostAway : words.hostAsked)(hostName) : words.anotherNeeded}
      </p>
      <Gains room={room} claim={claim} />
      <Obstacle room={room} claim={claim} />
      <p class="muted">{words.kept}</p>
      <Answers no={{ label: words.withdraw, act: () => deny({ room, claim }) }} />
    </TopSheet>
  );
}

/** For the host or a stand-in: of a claim, or of a hand-over that they have begun themselves. */
function Request({ room, claim }: Props) {
  const words = spoken('claim');
  const names = namesIn({ room, claim });
  const isAsked = room.member(claim.claimant)?.claims?.id === claim.place.id;
  const wasAsked = useRef(isAsked);
  // It has been withdrawn, or answered in another tab.
  useLayoutEffect(() => void (wasAsked.current && !isAsked && close(room)), [isAsked]);
  const decline = () => room.remote.command({ type: 'dropClaim', member: claim.claimant });
  const no = isAsked
    ? { label: words.decline, act: decline }
    : { label: spoken('board').cancel, act: async () => close(room) };
  const yes = {
    label: isAsked ? words.confirm : words.handOver,
    act: () => confirm(room, claim).then(() => void (room.claim.value === claim && close(room))),
  };
  return (
    <TopSheet room={room} name="request" title={words.isItThem({ name: names.name })}>
      {claim.beforeDeal && <p class="fault">{words.beforeDeal}</p>}
      <p>{isAsked ? words.asks(names) : words.gets({ claimant: names.claimant })}</p>
      <Gains room={room} claim={claim} />
      <Obstacle room={room} claim={claim} />
      <p class="muted">{words.beSure}</p>
      <Answers no={no} yes={obstacleToClaim(room, claim) ? undefined : yes} />
    </TopSheet>
  );
}

function OwnName({ room, claim }: Props) {
  const words = spoken('claim');
  const names = namesIn({ room, claim });
  const isDeclined = claim.ended === 'declined';
  const rename = (name: string) => room.remote.command({ type: 'rename', name }).then(() => close(room));
  return (
    <TopSheet room={room} name="name" title={isDeclined ? words.declined : words.ownName}>
      <p>{sentences(isDeclined && words.declinedHelp({ name: names.name }), words.ownNameHelp(names))}</p>
      <NameForm action={spoken('member').save} initial={room.me?.name} onName={rename} />
    </TopSheet>
  );
}

/** One claim, as this person has to do with it now. It closes once they have nothing to do with it. */
export function ClaimSheet({ room, claim }: Props) {
  const claimant = room.members.find(({ id }) => id === claim.claimant);
  const isOwn = claim.claimant === room.now.member;
  const isOver = !claimant || (!isOwn && !mayConfirm(room, claim));
  useLayoutEffect(() => void (isOver && close(room)), [isOver]);
  if (isOver) return null;
  if (!isOwn) return <Request room={room} claim={claim} />;
  if (claim.ended) return <OwnName room={room} claim={claim} />;
  const isWaiting =
    claimant.claims?.id === claim.place.id && (!mayConfirm(room, claim) || obstacleToClaim(room, claim));
  return isWaiting ? <Waiting room={room} claim={claim} /> : <Question room={room} claim={claim} />;
}
