/** What this tab has stored. It stands in when the browser blocks its own storage. */
const session = new Map<string, string>();

function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? session.get(key);
  } catch {
    return session.get(key);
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
  session.set(`facedown.${key}`, text);
  try {
    localStorage.setItem(`facedown.${key}`, text);
  } catch {
    // Blocked or full: the copy above lasts until the tab closes.
  }
}
