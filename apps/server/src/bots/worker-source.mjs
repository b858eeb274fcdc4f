// The worker's entry when the server runs from source: a thread does not inherit the loader that reads TypeScript.
import { tsImport } from 'tsx/esm/api';

export default (await tsImport('./worker.ts', import.meta.url)).default;
