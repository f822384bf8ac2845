import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';
import { parse } from 'yaml';

import manifest from '../package.json';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const { catalog } = parse(read('pnpm-workspace.yaml')) as { catalog: Record<string, string> };
const pinned = { ...manifest.dependencies, ...manifest.devDependencies };

test('npm can install the root manifest: it has exact versions and no workspaces', () => {
  expect(manifest).not.toHaveProperty('workspaces');
  expect(
    Object.values(pinned).filter((version) => !/^(npm:\w+@)?\d+\.\d+\.\d+$/.test(version)),
  ).toEqual([]);
});

test('the packed product runs on the versions that it was built and tested with', () => {
  expect(catalog).toMatchObject(manifest.dependencies);
  expect(catalog.vitest).toBe(pinned.vitest);
});

test('the lockfile names no registry', () => {
  expect(read('pnpm-lock.yaml')).not.toMatch(/tarball:|registry\.\w+/);
});
