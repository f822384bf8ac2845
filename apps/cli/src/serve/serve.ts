import { readSettings, type RunningServer, StartError, startServer } from '@under-par/server';

import { flagBadInput, type Terminal } from '../terminal';
import { startPages } from './pages';

/** Runs the product until a signal stops it, or a part of it dies. */
export async function serve(lan: boolean, terminal: Terminal): Promise<void> {
  let end: (crash?: Error) => void = () => undefined;
  const ended = new Promise<Error | undefined>((resolve) => (end = resolve));
  // Listening from the first moment lets a start that is interrupted close its database too.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => end());

  let server: RunningServer;
  try {
    const settings = readSettings(process.env);
    server = await startServer(settings, {
      lan,
      startPages: (log, apiUrl) => startPages(log, { apiUrl, publicUrl: settings.publicUrl }, end),
      onCrash: end,
    });
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    terminal.stderr.write(`error: ${error.message}\n`);
    flagBadInput(terminal);
    return;
  }

  terminal.stdout.write(welcome(server, lan));
  const crash = await ended;
  if (crash) {
    terminal.stderr.write(`error: ${crash.message}\n`);
    terminal.exitCode = 1;
  }
  await server.stop();
  // A socket whose other end has vanished would otherwise hold the process for half a minute.
  process.exit();
}

function welcome({ url, inviteOrigin }: RunningServer, lan: boolean): string {
  const friends = inviteOrigin
    ? `Friends open ${inviteOrigin}`
    : lan
      ? 'This machine is on no local network, so friends cannot reach it yet.'
      : 'To let friends on your network in, add --lan (npm start -- --lan).';
  return `\nUnder Par is ready. Open ${url}\n${friends}\n\n`;
}
