import { onTestFinished, vi } from 'vitest';
import { currentPerson } from '../stored/person.ts';

/** Gives this test a browser's storage, holding these values. */
export function stubStorage(values: Readonly<Record<string, unknown>> = {}): void {
  for (const [area, held] of Object.entries({ localStorage: values, sessionStorage: {} })) {
    const texts = new Map(
      Object.entries(held).map(([key, value]) => [`facedown.${key}`, JSON.stringify(value)]),
    );
    vi.stubGlobal(area, { getItem: texts.get.bind(texts), setItem: texts.set.bind(texts) });
  }
  currentPerson.value = '';
  onTestFinished(() => void vi.unstubAllGlobals());
}
