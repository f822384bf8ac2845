import { setFlagsFromString } from 'node:v8';

import { readSettings, type RunningServer, StartError, startServer } from '@under-par/server';

import { flagBadInput, type Terminal } from '../terminal';
import { startPages } from './pages';

type Ending = 'signal' | 'restored' | Error;

/** Runs the product until a signal stops it, or a part of it dies. */
export async function serve(lan: boolean, terminal: Terminal): Promise<void> {
  // Listening from the first moment lets a start that is interrupted close its database too.
  const signalled = new Promise<Ending>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve('signal'));
  });

  try {
    let settings = readSettings(process.env);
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

function welcome({ url, inviteOrigin }: RunningServer, lan: boolean): string {
  const friends = inviteOrigin
    ? `Friends open ${inviteOrigin}`
    : lan
      ? 'This machine is on no local network, so friends cannot reach it yet.'
      : 'To let friends on your network in, add --lan (npm start -- --lan).';
  return `\nUnder Par is ready. Open ${url}\n${friends}\n\n`;
}
