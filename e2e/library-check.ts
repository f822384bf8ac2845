// Packs the engine and the solver, installs the tarballs in an empty project, and there runs and
// type-checks every example in their READMEs. An example must print what its `// →` comments say.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { npm } from './support/npm';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const project = await mkdtemp(join(tmpdir(), 'under-par-libraries-'));

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8', env: {} });
}

/** Gives the names of the files that it wrote. */
async function runExamples(library: string): Promise<string[]> {
  const folder = join(project, 'node_modules/@under-par', library);
  const readme = await readFile(join(folder, 'README.md'), 'utf8');
  const manifest = await readFile(join(folder, 'package.json'), 'utf8');
  const examples = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code!);
  for (const path of Object.keys((JSON.parse(manifest) as { exports: object }).exports)) {
    const name = `@under-par/${library}${path.slice(1)}`;
    assert.ok(examples.join().includes(`'${name}'`), `An example imports ${name}`);
  }
  return Promise.all(
    examples.map(async (code, index) => {
      const file = `${library}-${index + 1}.mjs`;
      await writeFile(join(project, file), code);
      const promised = Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line);
      assert.deepEqual(node(file).trimEnd().split('\n'), promised, file);
      return file;
    }),
  );
}

try {
  npm(checkout, 'run', 'pack:libraries', '--', '--pack-destination', project);
  const tarballs = (await readdir(project)).map((name) => `./${name}`);
  await writeFile(join(project, 'package.json'), '{}');
  npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...tarballs);
  const files = [...(await runExamples('engine')), ...(await runExamples('solver'))];

  // The error shows that the types were found, and are not `any`.
  const misuse = "import { solve } from '@under-par/solver';\n// @ts-expect-error\nsolve('board');";
  await writeFile(join(project, 'misuse.mts'), misuse);
  const tsc = createRequire(join(checkout, 'package.json')).resolve('typescript/bin/tsc');
  const options = '--noEmit --strict --allowJs --checkJs --module nodenext'.split(' ');
  node(tsc, ...options, 'misuse.mts', ...files);
  console.log(`Installed from their tarballs, the libraries ran ${files.length} README examples.`);
} finally {
  await rm(project, { recursive: true, force: true });
}
