import manifest from '../../../../package.json' with { type: 'json' };

const CHECK_EVERY_MS = 250;
const firstParent = process.ppid;
/** npx quotes the command's name, in a way that depends on its version. */
const script = process.env.npm_lifecycle_script?.replace(/^(["'])(.*)\1$/, '$2');
/** By `npm start` or `npx facedown`. Another project's script may well mean to leave the server running. */
const isRunByNpm = script === manifest.scripts.start || script === manifest.name;

/** npm keeps a `--share` that has no `--` before it, and PowerShell can drop that `--`. */
export const isShareKeptByNpm = isRunByNpm && process.env.npm_config_share === 'true';

/**
 * npm runs a script through a shell, and passes a signal to that shell alone. Debian's shell then dies and leaves the
 * server running. `exec` in the script would prevent that, but Windows has none. So the server watches for its parent's end.
 */
export function whenNpmEnds(stop: () => void): void {
  if (isRunByNpm) setInterval(() => process.ppid === firstParent || stop(), CHECK_EVERY_MS).unref();
}
