// What a process uses, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const MS_IN_TICK = 10;

/** The CPU time of a process and all its threads. */
export function cpuMs(pid: number): number {
  return msOf(stat(pid), ['user', 'system']);
}

/** The same with its children, living or ended, as PostgreSQL's work is spread. */
export function familyCpuMs(pid: number): number {
  const children = childrenOf(pid).reduce((sum, child) => sum + cpuMs(child), 0);
  return cpuMs(pid) + msOf(stat(pid), ['endedUser', 'endedSystem']) + children;
}

function childrenOf(pid: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Number.isInteger);
  return all.filter((other) => stat(other).parent === pid);
}

/** Resident memory: now, and at its highest since the process began. */
export function megabytes(pid: number): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const read = (field: string): number =>
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}

type Stat = Record<'parent' | 'user' | 'system' | 'endedUser' | 'endedSystem', number>;

function stat(pid: number): Stat {
  let fields: string[] = [];
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  } catch {
    // It ended after it was listed, so its parent now has its time.
  }
  const at = (index: number): number => Number(fields[index] ?? 0);
  return { parent: at(1), user: at(11), system: at(12), endedUser: at(13), endedSystem: at(14) };
}

function msOf(ticks: Stat, fields: readonly (keyof Stat)[]): number {
  return fields.reduce((sum, field) => sum + ticks[field] * MS_IN_TICK, 0);
}
