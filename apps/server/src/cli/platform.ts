import { messageOf, SetupFault } from '../fault.ts';

/** SQLite is the one part that is native code. If an error is a failure to load it, this says what to do. */
export function platformFault(
  error: unknown,
  { platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'> = process,
): SetupFault | undefined {
  const message = messageOf(error);
  const isUnloadable = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_DLOPEN_FAILED';
  if (!isUnloadable && !/^Cannot find module '@libsql\/|^Neon: unsupported/.test(message)) return undefined;

  const fault = (advice: string): SetupFault =>
    new SetupFault(`SQLite's library (libsql) cannot be loaded on ${platform} ${arch}. ${advice}`);
  const built: Partial<Record<string, string[]>> = {
    linux: ['x64', 'arm64', 'arm'],
    darwin: ['x64', 'arm64'],
    win32: ['x64'],
  };
  if (!built[platform]?.includes(arch))
    return fault(
      platform === 'win32'
        ? 'Install the x64 build of Node, or use WSL or Docker.'
        : 'It is built for Linux, macOS and Windows, on x64 and ARM.',
    );
  if (!isUnloadable)
    return fault('It was installed for another system. Delete node_modules, and install again.');
  return fault(
    platform === 'win32'
      ? 'Install the Visual C++ runtime: winget install Microsoft.VCRedist.2015+.x64'
      : `Update the system, or use Docker. The cause: ${message}`,
  );
}
