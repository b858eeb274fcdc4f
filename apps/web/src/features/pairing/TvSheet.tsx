import { pairScreen } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { readScreenCode } from '@facedown/protocol';
import { useId, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { publicAddressOf } from '../lobby/invitation.ts';
import { useServerFacts } from '../lobby/serverFacts.ts';
import { ShowCodeSwitch } from '../lobby/ShowCodeSwitch.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import './pairing.css';
import { PairingFault } from './PairingFault.tsx';

/** Pairs a television by the code that it shows. */
export function TvSheet({ room }: InRoom) {
  const words = spoken('pairing');
  const { site, reach } = publicAddressOf(SITE, useServerFacts()?.share);
  const address = addressOf({ page: 'tv' }, site);
  const [typed, setTyped] = useState('');
  const { busy, refusal, run } = useAttempt();
  const [field, fault] = [useId(), useId()];

  async function pair(): Promise<void> {
    const code = readScreenCode(typed);
    if (!code) throw new Refusal('not-a-screen-code');
    await pairScreen(SITE, code, { key: room.now.watchKey });
    room.hide();
    room.toast('news', words.sent);
  }

  return (
    <RoomSheet room={room} name="tv" title={spoken('lobby').onTv}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(pair);
        }}
      >
        <ol class="plain-list pairing-steps">
          <li>
            {words.open}
            {/* A browser adds https by itself, but may not fall back to http. */}
            <strong class="tv-address" dir="ltr" data-testid="tv-address">
              {address.replace(/^https:\/\//, '')}
            </strong>
            {reach !== 'anywhere' && <span class="muted">{words.reach[reach]}</span>}
          </li>
          <li>
            <label for={field}>{words.type}</label>
            <input
              id={field}
              class="field screen-code-field"
              data-testid="screen-code-input"
              dir="ltr"
              lang="en"
              autocomplete="off"
              autocapitalize="characters"
              autocorrect="off"
              spellcheck={false}
              enterkeyhint="go"
              value={typed}
              aria-invalid={refusal?.code.includes('screen')}
              aria-describedby={refusal && fault}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </li>
        </ol>
        {refusal && <PairingFault id={fault} refusal={refusal} />}
        <button type="submit" class="button primary wide" data-testid="pair" aria-disabled={busy}>
          {words.show}
        </button>
      </form>
      <p class="muted">{words.about}</p>
      {room.owning && <ShowCodeSwitch room={room} id="tv-show-code" />}
      <a
        class="button item"
        data-testid="tv-here"
        href={addressOf({ page: 'tv', key: room.now.watchKey }, SITE)}
        target="_blank"
        rel="noreferrer"
      >
        <Icon name="eye" />
        <span>{words.here}</span>
      </a>
    </RoomSheet>
  );
}
