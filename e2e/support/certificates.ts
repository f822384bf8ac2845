import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { postgresUser } from './postgres';

/** A private authority, as a managed database has, and a certificate from it for `localhost`. */
export class Certificates {
  readonly #folder = mkdtempSync(join(tmpdir(), 'under-par-tls-'));
  readonly authority = join(this.#folder, 'authority.pem');
  /** An authority that has signed nothing. */
  readonly stranger = join(this.#folder, 'stranger.pem');
  readonly certificate = join(this.#folder, 'localhost.pem');
  readonly key = join(this.#folder, 'localhost.key');

  constructor() {
    this.#make('authority');
    this.#make('stranger');
    const signed = '-CA authority.pem -CAkey authority.key -addext basicConstraints=CA:false';
    this.#make('localhost', ...signed.split(' '), '-addext', 'subjectAltName=DNS:localhost');
    // PostgreSQL accepts only a key file that its own user owns.
    chmodSync(this.#folder, 0o755);
    chownSync(this.key, postgresUser().uid ?? -1, -1);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true });
  }

  #make(name: string, ...more: string[]): void {
    const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256';
    const names = `-subj /CN=${name} -keyout ${name}.key -out ${name}.pem`;
    const args = [...`${request} ${names}`.split(' '), ...more];
    execFileSync('openssl', args, { cwd: this.#folder, stdio: 'pipe' });
  }
}
