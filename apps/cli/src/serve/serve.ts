import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { setFlagsFromString } from 'node:v8';

import {
  createLog,
  type Logger,
  type Pages,
  readSettings,
  type RunningServer,
  StartError,
  startServer,
} from '@under-par/server';

import { reportBadInput, type Terminal } from '../terminal';

type Ending = 'signal' | 'restored' | Error;

/** How long stopping may take after the drain. Docker kills the process after 10 s. */
const STOP_MS = 8000;

/** Runs the product until a signal stops it, or a part of it dies. */
export async function serve(lan: boolean, terminal: Terminal): Promise<void> {
  // Listen before starting, so that an interrupted start also closes its database.
  const signalled = new Promise<Ending>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve('signal'));
  });

  try {
    let settings = readSettings(process.env);
    const log = createLog(settings);
    logStrayOutput(log);
    const stopMs = settings.drainMs + STOP_MS;
    void signalled.then(() => exitWithin(stopMs, log));
    for (;;) {
      // By default, V8 lets the heap grow to four times its live size.
      setFlagsFromString('--heap-growing-percent=20');
      // Otherwise a burst of connections makes V8 allocate all later messages as long-lived.
      setFlagsFromString('--no-allocation-site-pretenuring');
      let end: (ending: Ending) => void = () => undefined;
      const ended = new Promise<Ending>((resolve) => (end = resolve));
      const { publicUrl, operatorText } = settings;
      const server = await startServer(settings, {
        lan,
        startPages: (log, apiUrl) =>
          startPages(log, { ...operatorText, API_URL: apiUrl, PUBLIC_URL: publicUrl }, end),
        onCrash: end,
        onRestored: () => end('restored'),
      });
      terminal.stdout.write(readyMessage(server, lan));
      const ending = await Promise.race([signalled, ended]);
      if (ending instanceof Error) {
        terminal.stderr.write(`error: ${ending.message}\n`);
        terminal.exitCode = 1;
        exitWithin(stopMs, log);
      }
      await server.stop();
      // A socket whose other end has vanished would otherwise hold the process for half a minute.
      if (ending !== 'restored') process.exit();
      terminal.stdout.write('A backup has replaced the database. Starting afresh.\n');
      settings = { ...settings, port: server.port };
    }
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    reportBadInput(terminal, error.message);
  }
}

/** Forces an exit if stopping hangs. That is safe: every acknowledged action is stored. */
function exitWithin(ms: number, log: Logger): void {
  setTimeout(() => {
    log.warn('stopping without waiting any longer for work under way');
    process.exit();
  }, ms).unref();
}

function readyMessage({ url, inviteOrigin }: RunningServer, lan: boolean): string {
  const friends = inviteOrigin
    ? `Friends open ${inviteOrigin}`
    : lan
      ? 'This machine is on no local network, so friends cannot reach it yet.'
      : 'To let friends on your network in, add --lan (npm start -- --lan).';
  return `\nUnder Par is ready. Open ${url}\n${friends}\n\n`;
}

/** Redirects everything else on standard error to the log, so that each line there is JSON. */
function logStrayOutput(log: Logger): void {
  // Node's own listener is what prints a warning.
  process.removeAllListeners('warning');
  process.on('warning', (warning) => log.warn({ err: warning }, warning.message));
  process.on('uncaughtException', (error) => {
    log.error({ err: error }, 'stopping after an error that nothing caught');
    process.exit(1);
  });
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => log[level]({ from: 'console' }, format(...parts));
  }
  process.on('worker', ({ stderr }) => {
    stderr.unpipe(process.stderr);
    createInterface(stderr).on('line', (line) => log.warn({ from: 'worker' }, line));
  });
}

/** Runs the web app in a second process, so that drawing a page never delays an action. */
function startPages(
  log: Logger,
  variables: Readonly<Record<string, string | undefined>>,
  onCrash: (error: Error) => void,
): Pages {
  const child = fork(new URL('./pages-process.js', import.meta.url), {
    // Pass only what it needs, because the other settings include secrets.
    env: {
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      ...variables,
    },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  // When the cores are all busy, play comes before a page that is not kept yet.
  if (child.pid)
    setPriority(child.pid, Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
  if (child.stderr) {
    createInterface(child.stderr).on('line', (line) => log.error({ from: 'pages' }, line));
  }

  // Kill it outright, because a hung child would not notice that its parent has exited.
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const died = exited.then(([code, signal]) => {
    throw new Error(`the web app stopped (${String(signal ?? code)})`);
  });
  const url = Promise.race([once(child, 'message').then(([address]) => String(address)), died]);
  let stopping = false;
  url
    .then(() => died)
    .catch((error: unknown) => {
      if (!stopping) onCrash(error as Error);
    });

  return {
    url,
    build: fileURLToPath(new URL('./web', import.meta.url)),
    async stop() {
      stopping = true;
      kill();
      await exited;
    },
  };
}
