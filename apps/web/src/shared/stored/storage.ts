/** What the browser would not store, because its storage is blocked or full. It lasts until the tab closes. */
const unsaved = new Map<string, string>();

/** The session's storage belongs to one tab. It outlasts a reload, and goes when the tab is closed. */
export type Area = 'localStorage' | 'sessionStorage';

function stored(key: string, area: Area): string | undefined {
  try {
    return unsaved.get(`${area} ${key}`) ?? globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The value kept under a key, if there is one and it can be read. */
export function recall(key: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(stored(`facedown.${key}`, area) ?? '');
  } catch {
    return undefined;
  }
}

/** The list that is kept under a key, without the items that fail the check. */
export function recallList<Item>(key: string, isItem: (item: Item | null) => boolean): Item[] {
  const found = recall(key);
  return Array.isArray(found) ? found.filter(isItem) : [];
}

export function recallTexts(key: string): string[] {
  return recallList<string>(key, (item) => typeof item === 'string');
}

/** Returns false if the value lasts only until the tab closes. */
export function keep(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  const text = JSON.stringify(value);
  try {
    globalThis[area].setItem(`facedown.${key}`, text);
    unsaved.delete(`${area} facedown.${key}`);
    return true;
  } catch {
    unsaved.set(`${area} facedown.${key}`, text);
    return false;
  }
}

export function forgetInTab(isWanted: (key: string) => boolean): void {
  for (const key of unsaved.keys()) if (isWanted(key)) unsaved.delete(key);
  try {
    for (const key of Object.keys(sessionStorage).filter(isWanted)) sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
