// Installs the root package outside the checkout, from its tarball and from its git URL, and
// runs a race on each. The git URL gives what is committed.
import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { Client } from '@under-par/server/testing';

import { npm } from './support/npm';
import { Product, untilHealthy } from './support/product';
import { scoutRace } from './support/race';

const checkout = new URL('..', import.meta.url);
const folder = await mkdtemp(join(tmpdir(), 'under-par-package-'));

async function race(url: string) {
  await untilHealthy(url);
  const [host, guest] = [await Client.enter(url), await Client.enter(url)];
  const { code } = await host.api.room.create.mutate({ level: 'medium' });

  const page = await (await fetch(`${url}/race/${code}`)).text();
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+\.\w+)"/g)].map(([, path]) => path);
  assert.ok(files.length > 5, 'the page names its scripts, styles and fonts');
  const game = { mode: 'easy' as const, number: 1, actions: 'd', times: [0] };
  const { id } = await host.api.replay.share.mutate(game);
  for (const path of [...files, '/sw.js', `/replay/${id}/picture`])
    assert.equal((await fetch(url + String(path))).status, 200, path);

  await guest.api.room.join.mutate({ code });
  await host.api.room.start.mutate({ code });
  for (const client of [guest, host]) {
    const { attempt, line } = await scoutRace(client, code);
    await client.play(attempt, line);
    client.close();
  }
  const { seats } = await host.api.room.get.query({ code });
  assert.deepEqual(
    seats.map((seat) => seat.place),
    [2, 1],
  );
}

async function check(name: string, spec: string, ...flags: string[]) {
  const project = join(folder, name);
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{}');
  npm(project, 'install', '--no-audit', '--no-fund', ...flags, spec);
  const product = new Product(
    { DATA_DIR: join(project, 'data') },
    {
      command: join(project, 'node_modules/.bin/under-par'),
    },
  );
  try {
    await race(await product.url());
    console.log(`Installed from its ${name}, the product ran a race.`);
  } finally {
    await product.stop();
  }
}

try {
  npm(fileURLToPath(checkout), 'pack', '--pack-destination', folder);
  // As infra/Dockerfile installs it.
  await check('tarball', join(folder, (await readdir(folder))[0]!), '--omit=optional');
  // As docs/running.md does. From npm 12 on, a git URL is refused without the flag.
  await check('git-url', `git+${checkout.href.replace(/\/$/, '')}`, '--allow-git=root');
} finally {
  await rm(folder, { recursive: true, force: true });
}
