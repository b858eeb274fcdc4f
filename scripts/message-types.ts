// Writes the types of the web app's messages. setup.mjs runs it whenever the English files have changed.
import { writeTypes } from '../apps/web/build/messages/types.ts';

try {
  writeTypes();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
