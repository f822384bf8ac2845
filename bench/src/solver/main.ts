import { cpus } from 'node:os';

import { backend } from '@under-par/solver';

import { runAndReport } from './exit';
import { benchmarkMemory } from './memory';
import { checkExports, peerVersion } from './peer';
import { readSettings, SetupError } from './settings';
import { benchmarkSpeed } from './speed';

/** Gives the checks that failed. Each part wants a fresh process, with nothing yet compiled. */
function benchmark(part: string | undefined): string[] {
  if (part === 'memory') return benchmarkMemory();
  if (part !== 'speed') throw new SetupError('Name a part: speed or memory.');
  const settings = readSettings(process.env);
  console.log(`Peer: ${peerVersion(settings.binary)}`);
  console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}\n`);
  return [...benchmarkSpeed(settings), ...checkExports(settings)];
}

runAndReport(() => {
  const failures = benchmark(process.argv[2]);
  if (backend() !== 'webassembly') failures.push('the kernel did not load');
  return failures;
});
