import { expect, onTestFinished, test } from 'vitest';

import { createStorage } from '../../testing/storage';
import { useWorld } from '../../testing/world';

const world = useWorld();

test('on Windows the embedded database is behind a named pipe, and no port', async () => {
  const storage = await createStorage('');
  const [folder, { platform }] = [process.cwd(), process];
  onTestFinished(async () => {
    Object.defineProperty(process, 'platform', { value: platform });
    process.chdir(folder);
    await storage.remove();
  });
  // Elsewhere, a pipe's name is that of a socket in the current folder.
  process.chdir(storage.variables.DATA_DIR);
  Object.defineProperty(process, 'platform', { value: 'win32' });

  const server = await world.launch(storage.variables);
  onTestFinished(() => server.stop());
  const client = await server.db.pool.connect();
  client.release();
  expect(client.connection.stream).toHaveProperty('remotePort', undefined);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});
