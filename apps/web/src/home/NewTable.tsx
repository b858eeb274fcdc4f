import { reserveTable } from '@facedown/client/routes';
import type { Refusal } from '@facedown/engine';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { NameForm } from '../app/NameForm.tsx';
import { go, SITE } from '../app/navigation.ts';
import { keepPlace } from '../app/places.ts';
import type { Cover } from '../board/cover.ts';
import { Sheet } from '../parts/Sheet.tsx';
import { spoken } from '../words/locale.ts';
import { HOME_WORDS } from './words.ts';

export interface Wish {
  readonly cover: Cover;
  /** Against bots, dealt at once. */
  readonly solo: boolean;
}

export async function openTable({ cover, solo }: Wish, name: string, password?: string): Promise<void> {
  const { code, token } = await reserveTable(SITE, { game: cover.id, name, password });
  keepPlace({ code, token, game: cover.id, company: [], solo });
  go({ page: 'table', code });
}

/** It outlasts the sheet, but is never stored. */
const password = signal('');

interface Props {
  readonly wish: Wish;
  readonly guarded: boolean;
  readonly refusal: Refusal | undefined;
  readonly onClose: () => void;
}

/** Asks for whatever one tap was not enough for: a name, or the server's password. */
export function NewTable({ wish, guarded, refusal, onClose }: Props) {
  const words = spoken(HOME_WORDS);
  const [demanded, setDemanded] = useState(refusal?.code === 'password-needed');

  async function create(name: string): Promise<void> {
    await openTable(wish, name, password.value || undefined).catch((error: Refusal) => {
      if (error.code === 'password-needed') setDemanded(true);
      throw error;
    });
  }

  return (
    <Sheet name="new-table" title={spoken(wish.cover.words).name} onClose={onClose}>
      <NameForm action={wish.solo ? words.bots : words.create} refusal={refusal} onName={create}>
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
