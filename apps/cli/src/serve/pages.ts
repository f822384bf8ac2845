import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

import type { Logger, Pages } from '@under-par/server';

/** Runs the web app in a second process, so that drawing a page never delays an action. */
export function startPages(
  log: Logger,
  urls: { readonly apiUrl: string; readonly publicUrl: string | undefined },
  onCrash: (error: Error) => void,
): Pages {
  const child = fork(new URL('./pages-process.js', import.meta.url), {
    // Pass only what it needs, because the other settings include secrets.
    env: {
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      PUBLIC_URL: urls.publicUrl,
      API_URL: urls.apiUrl,
    },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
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
    async stop() {
      stopping = true;
      kill();
      await exited;
    },
  };
}
