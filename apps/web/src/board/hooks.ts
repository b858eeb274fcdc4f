import type { GameTypes } from '@facedown/engine';
import type { Size } from '@facedown/renderer';
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useBack } from '../shared/browser/back.ts';
import { keep, recall } from '../shared/stored/storage.ts';
import { Controller, type ControllerConfig } from './controller.ts';
import type { Feed } from './feed.ts';
import type { GameUi, BoardContext } from './gameUi.ts';
import { Journal } from './journal.ts';
import { play } from './sound/sounds.ts';
import { isScored, settled } from './context.ts';

/** How long the turned-up cards are shown before the scores cover them. */
const REVEAL_MS = 1800;

type Root = RefObject<HTMLElement | null>;

export function useSize(root: Root): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [root]);
  return size && size.width > 200 && size.height > 200 ? size : undefined;
}

/** Follows a feed: every frame reaches the controller, the journal and the speakers. */
export function useFeed<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  feed: Feed<K>,
  config: ControllerConfig<K>,
  { quiet, keptAs }: { quiet: boolean; keptAs: string | undefined },
) {
  const followers = useMemo(
    () => ({
      controller: new Controller(ui, feed.current(), config),
      journal: new Journal(ui, feed.recall),
    }),
    [ui, feed],
  );
  const { controller, journal } = followers;
  controller.config = config;
  useLayoutEffect(() => {
    const { arrangement } = ui;
    if (!arrangement || !keptAs) return;
    const key = `arrangement.${keptAs}`;
    const restored = arrangement.restore(recall(key, 'sessionStorage'));
    controller.local.value = settled(ui, restored, controller.frame.value);
    return controller.local.subscribe((local) => keep(key, arrangement.save(local), 'sessionStorage'));
  }, [followers, keptAs]);
  useLayoutEffect(() => {
    controller.receive(feed.current());
    journal.record(controller.table, undefined);
    return feed.subscribe((frame) => {
      const before = controller.table;
      controller.receive(frame);
      if (frame.step === before.step && frame.match === before.match && frame.view.own?.seat === before.seat)
        return;
      journal.record(controller.table, before, { isMoving: controller.sending.value !== undefined });
      if (quiet || document.hidden) return;
      const sounds = new Set(frame.events.flatMap((event) => ui.sound(event) ?? []));
      if (frame.result) play('win');
      else sounds.forEach((sound) => play(sound));
    });
  }, [followers, quiet]);
  return followers;
}

/** Gives the controller what does not come through the board's own elements: Escape, Back, and each drawing. */
export function useGestures<K extends GameTypes, Local>(
  controller: Controller<K, Local>,
  hideResults: (() => void) | undefined,
): void {
  useBack(hideResults, { open: !!hideResults });
  useLayoutEffect(() => controller.noteDrawn());
  useBack(() => (controller.enlarged.value = undefined), { open: controller.enlarged.value !== undefined });
  useLayoutEffect(() => {
    // After a click on the canvas, the focus is outside the board.
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape' || document.querySelector('dialog[open]')) return;
      if (hideResults) hideResults();
      else controller.cancel();
    };
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [controller, !!hideResults]);
}

/** Whether the results cover the table. They open by themselves after the reveal, unless the board is quiet. */
export function useResults<K extends GameTypes>(table: BoardContext<K>, { quiet }: { quiet: boolean }) {
  const [open, setOpen] = useState(false);
  const scored = isScored(table);
  const { round } = table.game.progress(table.view.shared);
  useEffect(() => {
    if (!scored || quiet) return;
    const timer = setTimeout(
      () => setOpen(true),
      table.events.length > 0 ? REVEAL_MS * (table.large ? 1.6 : 1) : 0,
    );
    return () => {
      clearTimeout(timer);
      setOpen(false);
    };
  }, [scored, round, table.match, table.result !== undefined, quiet]);
  return [open && scored, setOpen] as const;
}

const NEXT_FOCUS = [
  '.results [data-lit]',
  '.results-body',
  '[data-action="confirm"]',
  '[data-piece][data-lit]',
  '[data-action][data-lit]',
  '[data-piece][tabindex="0"]',
];

/** Keeps a keyboard player on the board when the button that they were on goes away. */
export function useKeptFocus(root: Root): (inUse: { keyboard: boolean }) => void {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const board = root.current;
    const focused = document.activeElement;
    if (!board || !byKeyboard.current) return;
    const confirm = board.querySelector<HTMLElement>('.dock [data-action="confirm"]');
    const choosing = confirm && focused?.matches('[data-piece][aria-pressed]') && !confirm.dataset.offered;
    if (choosing) confirm.dataset.offered = 'true';
    if (!choosing && focused !== document.body && !focused?.closest('[inert]')) return;
    NEXT_FOCUS.map((selector) => board.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  });
  return ({ keyboard }) => (byKeyboard.current = keyboard);
}
