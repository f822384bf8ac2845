import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';

import { Client } from '@under-par/server/testing';

import { BUILT } from './product';

/** An account that the operator's command has made a moderator. */
export async function moderatorOf(url: string, variables: Record<string, string>) {
  const client = await Client.enter(url);
  await client.api.account.register.mutate({
    username: `m${randomUUID().slice(0, 8)}`,
    password: 'correct horse',
  });
  await promisify(execFile)(process.execPath, [BUILT, 'moderator', client.player.id], {
    env: variables,
  });
  return client;
}
