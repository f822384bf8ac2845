// Compiles each kernel into a module of bytes, which every bundler and runtime can load as it is.
// Every install runs this, so it does nothing while its sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const KERNELS = [
  { folder: 'kernel', output: 'src/sweep/generated/kernel.ts', options: [] },
  { folder: 'kernel/blind', output: 'src/blind/generated/kernel.ts', options: ['--importMemory'] },
];
const OPTIONS = [
  ...['-O3', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='],
  // It warns of vectors passed between our own files as if JavaScript were to get them.
  ...['--disableWarning', '112'],
];

for (const { folder, output, options } of KERNELS) {
  const hash = createHash('sha256').update(readFileSync(new URL(import.meta.url)));
  const sources = readdirSync(folder).filter((name) => name.endsWith('.ts'));
  for (const name of sources.sort()) hash.update(readFileSync(`${folder}/${name}`));
  const heading = `// Written by scripts/build-kernel.mjs, from sources ${hash.digest('hex')}.\n`;
  if (existsSync(output) && readFileSync(output, 'utf8').startsWith(heading)) continue;

  const bytes = (await compile([`${folder}/index.ts`, ...options])).join(',');
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, `${heading}export const KERNEL: readonly number[] = [${bytes}];\n`);
}

/** @param {string[]} input */
async function compile(input) {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');

  // The kernel is fast only if its functions are inlined, and `@inline` is not valid TypeScript.
  class Inline {
    /** @param {{ runPasses(passes: string[]): void }} module */
    afterCompile(module) {
      binaryen.setAlwaysInlineMaxSize(1000);
      module.runPasses(['inlining']);
    }
  }

  /** @type {Uint8Array[]} */
  const outputs = [];
  const { error } = await asc.main([...input, '--outFile', 'kernel.wasm', ...OPTIONS], {
    stderr: process.stderr,
    transforms: [/** @type {never} */ (new Inline())],
    writeFile: (_name, contents) => void outputs.push(/** @type {Uint8Array} */ (contents)),
  });
  if (error || !outputs[0]) throw error ?? new Error('The compiler wrote no kernel');
  return outputs[0];
}
