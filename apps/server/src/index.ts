export { LIMITS } from './limits.ts';
export { createLog } from './log.ts';
export { startServer, type RunningServer, type ServerParts } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
