import { setFlagsFromString } from 'node:v8';

import {
  createLog,
  type Logger,
  readSettings,
  type RunningServer,
  StartError,
  startServer,
} from '@under-par/server';

import { flagBadInput, type Terminal } from '../terminal';
import { startPages } from './pages';
import { logStrayOutput } from './stray-output';

type Ending = 'signal' | 'restored' | Error;

/** What a stop may take beyond its drain. Docker kills after 10 s. */
const STOP_MS = 8000;

/** Runs the product until a signal stops it, or a part of it dies. */
export async function serve(lan: boolean, terminal: Terminal): Promise<void> {
  // Listening from the first moment lets a start that is interrupted close its database too.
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
      // With memory to spare, V8 lets a heap grow to four times what is alive in it.
      setFlagsFromString('--heap-growing-percent=20');
      // Or it decides, while players connect, that every later message will live long too.
      setFlagsFromString('--no-allocation-site-pretenuring');
      let end: (ending: Ending) => void = () => undefined;
      const ended = new Promise<Ending>((resolve) => (end = resolve));
      const { publicUrl } = settings;
      const server = await startServer(settings, {
        lan,
        startPages: (log, apiUrl) => startPages(log, { apiUrl, publicUrl }, end),
        onCrash: end,
        onRestored: () => end('restored'),
      });
      terminal.stdout.write(welcome(server, lan));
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
    terminal.stderr.write(`error: ${error.message}\n`);
    flagBadInput(terminal);
  }
}

/** All that was acknowledged is stored, so a stop need not wait for a part that never answers. */
function exitWithin(ms: number, log: Logger): void {
  setTimeout(() => {
    log.warn('stopping without waiting any longer for work under way');
    process.exit();
  }, ms).unref();
}

function welcome({ url, inviteOrigin }: RunningServer, lan: boolean): string {
  const friends = inviteOrigin
    ? `Friends open ${inviteOrigin}`
    : lan
      ? 'This machine is on no local network, so friends cannot reach it yet.'
      : 'To let friends on your network in, add --lan (npm start -- --lan).';
  return `\nUnder Par is ready. Open ${url}\n${friends}\n\n`;
}
