import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../../packages/engine/src/index.ts';

/** Linux counts a process's time in hundredths of a second. */
const TICK_US = 10_000;

/** The fields of `/proc/PID/stat` that follow the program's name, or none if the process has gone. */
function statOf(pid: string): number[] {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return line
      .slice(line.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

/** The user and system time so far of a program and its children, running or ended. It needs Linux. */
export function cpuUsOf({ pid }: { readonly pid: number | undefined }): number {
  const own = statOf(String(pid));
  if (own.length === 0) throw new Error(`There is no /proc/${pid}/stat to read CPU time from.`);
  const children = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter(([, parent]) => parent === pid);
  return TICK_US * sum([own, ...children].flatMap((fields) => fields.slice(11, 15)));
}
