import { useEffect } from 'preact/hooks';
import { preferences } from '../../shared/stored/preferences.ts';

/** The audio context is suspended after this much silence, which is longer than the wait between moves. */
const IDLE_MS = 10_000;
/** A sound any later than this would belong to another move. */
const LATE_MS = 1000;

/** The audio context, suspended while all is quiet: a running one keeps a phone's audio hardware awake. */
export class Speaker {
  #context: AudioContext | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;
  #asleep = false;
  #maySleep = true;

  /** Makes the context, which is slow enough to hold up a move's first frame. */
  prepare(): void {
    if (preferences.sound.value && typeof AudioContext !== 'undefined') this.#context ??= new AudioContext();
  }

  /** Call it inside a tap or a key press: no browser allows sound before one. */
  unlock(): void {
    this.prepare();
    void this.wake();
  }

  /** The running context, or nothing if sound is off or cannot be had in time. */
  async wake(): Promise<AudioContext | undefined> {
    const context = this.#context;
    if (!context || !preferences.sound.value) return undefined;
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#sleep(), IDLE_MS);
    // A browser that wants a tap leaves the promise pending.
    const late = new Promise((resolve) => setTimeout(resolve, LATE_MS));
    await Promise.race([context.resume().catch(() => {}), late]);
    const running = context.state === 'running';
    // Safari should need only the first tap, but some iPhones are said to want another. There it stays awake.
    if (this.#asleep && !running && !document.hidden) this.#maySleep = false;
    this.#asleep &&= !running;
    return running ? context : undefined;
  }

  #sleep(): void {
    if (!this.#maySleep) return;
    this.#asleep = true;
    this.#context?.suspend().catch(() => {});
  }
}

export const speaker = new Speaker();

/** Lets any tap or key press unlock sound. */
export function useSpeaker(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pointerdown', () => speaker.prepare(), { signal: listening.signal });
    for (const gesture of ['pointerup', 'keydown'])
      addEventListener(gesture, () => speaker.unlock(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
