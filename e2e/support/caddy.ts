import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { Daemon } from './daemon';

/** The shipped configuration, kept to loopback and out of this machine's trusted certificates. */
const CONFIGURATION = `{
	admin off
	auto_https disable_redirects
	default_bind 127.0.0.1
	skip_install_trust
}
import "${fileURLToPath(new URL('../../infra/Caddyfile', import.meta.url))}"
`;

/** Caddy in front of some nodes, with a certificate from an authority of its own. */
export class Caddy extends Daemon {
  private constructor(
    readonly url: string,
    nodes: string,
    private readonly folder: string,
  ) {
    const homes = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    const env = { PATH: process.env.PATH, PUBLIC_URL: url, NODES: nodes, ...homes };
    super(['caddy', 'run'], /certificate obtained successfully/, { cwd: folder, env });
  }

  static async start(url: string, nodes: readonly { port: number }[]): Promise<Caddy> {
    const folder = await mkdtemp(join(tmpdir(), 'under-par-proxy-'));
    await writeFile(join(folder, 'Caddyfile'), CONFIGURATION);
    const caddy = new Caddy(url, nodes.map(({ port }) => `127.0.0.1:${port}`).join(' '), folder);
    await caddy.start();
    return caddy;
  }

  authority(): Promise<Buffer> {
    return readFile(join(this.folder, 'caddy/pki/authorities/local/root.crt'));
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    await rm(this.folder, { recursive: true, force: true });
  }
}
