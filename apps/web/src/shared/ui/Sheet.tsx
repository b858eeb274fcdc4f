import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { spoken } from '../words/locale.ts';
import { useBack } from '../browser/back.ts';
import { Icon } from './Icon.tsx';
import './sheet.css';

interface Props {
  readonly title: string;
  /** Without this, only something inside the sheet can end it. */
  readonly onClose?: () => void;
  /** Set as `data-sheet`, for styles and tests. */
  readonly name?: string;
  readonly children: ComponentChildren;
}

/** A modal that is open while it is rendered: a bottom sheet on a phone, a dialog on anything wider. */
export function Sheet({ title, onClose, name, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBack(onClose, { open: true });

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands focus back to whatever opened the sheet.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-sheet={name}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onClose={() => {
        // A browser closes a dialog on a second Escape, whatever the page says.
        if (dialog.current?.isConnected && !dialog.current.open) dialog.current.showModal();
      }}
      onClick={({ target }) => {
        if (target === dialog.current) onClose?.();
      }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <button
            type="button"
            class="button quiet round"
            data-action="close"
            aria-label={spoken('app').close}
            onClick={onClose}
          >
            <Icon name="close" />
          </button>
        )}
      </header>
      <div class="sheet-body" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
    </dialog>
  );
}
