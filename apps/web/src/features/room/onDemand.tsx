import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useBack } from '../../shared/browser/back.ts';
import { loadPart } from '../../shared/browser/upgrade.ts';
import { spoken, withMessages, type Bundle } from '../../shared/words/locale.ts';
import type { InRoom } from './room.ts';
import { Toasts } from './Toasts.tsx';

/**
 * A sheet for `room.show` whose code, styles and messages are fetched when it is first shown. Call this at the top
 * of a module. Until the sheet is here the table stays usable, and showing another sheet takes its place.
 */
export function sheetOnDemand<Props extends InRoom>(
  bundles: readonly Bundle[],
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);

  function Opening({ room }: InRoom) {
    useBack(() => room.hide(), { open: true });
    // A failed fetch costs a reload of the page, so none is tried while the server is known to be out of reach.
    const isInReach = room.now.connected || room.now.opening;
    useLayoutEffect(() => {
      if (!isInReach) return;
      let isWanted = true;
      loadPart(() => withMessages(bundles, load())).then(
        (Sheet) => (loaded.value = Sheet),
        () => {
          if (!isWanted) return;
          room.hide();
          room.toast('refusal', spoken('room').notOpened);
        },
      );
      return () => void (isWanted = false);
    }, [isInReach]);
    return <Toasts room={room} opening />;
  }

  return (props) => {
    const Sheet = loaded.value;
    return Sheet ? <Sheet {...props} /> : <Opening room={props.room} />;
  };
}
