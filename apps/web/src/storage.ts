/** What the browser would not store, because its storage is blocked or full. It lasts until the tab closes. */
const unsaved = new Map<string, string>();

function stored(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The value kept under a key, if there is one and it can be read. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(stored(`facedown.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`facedown.${key}`, text);
    unsaved.delete(`facedown.${key}`);
  } catch {
    unsaved.set(`facedown.${key}`, text);
  }
}
