export { LIMITS } from './limits.ts';
export { createLog } from './log.ts';
export { startServer, type RunningServer, type ServerParts } from './server.ts';
export { readSettings, SETTINGS, type Settings } from './settings.ts';
