import { reserveTable } from '@facedown/client/routes';
import type { Options, Refusal } from '@facedown/engine';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { NameForm } from '../../shared/ui/NameForm.tsx';
import { go, SITE } from '../../shared/browser/navigation.ts';
import { chooseSeat } from '../../shared/stored/chosenSeat.ts';
import { keepPlace } from '../../shared/stored/places.ts';
import type { GameListing } from '../../shared/listing.ts';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

export interface TableRequest {
  readonly listing: GameListing;
  readonly options?: Options;
}

export async function openTable(
  { listing, options }: TableRequest,
  name: string,
  password?: string,
): Promise<void> {
  const { code, token } = await reserveTable(SITE, { game: listing.id, options, name, password });
  keepPlace({ code, token, game: listing.id, company: [] });
  chooseSeat({ code, token, isAnswer: false });
  go({ page: 'table', code });
}

/** It outlasts the sheet, but is never stored. */
const password = signal('');

interface Props {
  readonly request: TableRequest;
  readonly guarded: boolean;
  readonly refusal: Refusal | undefined;
  readonly onClose: () => void;
}

/** Asks for what is still needed to create a table: a name, or the server's password. */
export function NewTable({ request, guarded, refusal, onClose }: Props) {
  const words = spoken('home');
  const [demanded, setDemanded] = useState(refusal?.code === 'password-needed');

  async function create(name: string): Promise<void> {
    await openTable(request, name, password.value || undefined).catch((error: Refusal) => {
      if (error.code === 'password-needed') setDemanded(true);
      throw error;
    });
  }

  return (
    <Sheet name="new-table" title={request.listing.words().name} onClose={onClose}>
      <NameForm action={words.create} refusal={refusal} onName={create}>
        {(guarded || demanded) && (
          <label class="labelled">
            {words.password}
            <input
              class="field"
              type="password"
              data-testid="password"
              autocomplete="current-password"
              value={password.value}
              onInput={({ currentTarget }) => (password.value = currentTarget.value)}
            />
            <span class="muted">{words.passwordHelp}</span>
          </label>
        )}
      </NameForm>
    </Sheet>
  );
}
