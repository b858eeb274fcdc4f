import { fetchRecord } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { isPracticeId, storedRecord } from '@facedown/practice/device';
import { SITE } from '../../shared/browser/navigation.ts';

export { isPracticeId };

/** Records that the device would not store. They last until the tab closes. */
export const unsavedRecords = new Map<string, string>();

/**
 * Any finished match's record as JSON: a practice match's from this device, and another's from the server. Rejects with
 * a `Refusal`.
 */
export async function loadRecord(id: string): Promise<string> {
  if (!isPracticeId(id)) return fetchRecord(SITE, id);
  const json = unsavedRecords.get(id) ?? (await storedRecord(id));
  if (json === undefined) throw new Refusal('no-such-replay', { why: 'not-on-device' });
  return json;
}
