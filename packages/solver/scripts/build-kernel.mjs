// Compiles kernel/ into a module of bytes, which every bundler and runtime can load as it is.
// Every install runs this, so it does nothing while its sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const OUTPUT = 'src/sweep/generated/kernel.ts';
const OPTIONS = [
  ...['-O3', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='],
  // It warns of vectors passed between our own files as if JavaScript were to get them.
  ...['--disableWarning', '112'],
];

const hash = createHash('sha256').update(readFileSync(new URL(import.meta.url)));
for (const name of readdirSync('kernel').sort()) hash.update(readFileSync(`kernel/${name}`));
const heading = `// Written by scripts/build-kernel.mjs, from sources ${hash.digest('hex')}.\n`;

if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, 'utf8').startsWith(heading)) {
  const bytes = (await compile()).join(',');
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, `${heading}export const KERNEL: readonly number[] = [${bytes}];\n`);
}

async function compile() {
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
  const { error } = await asc.main(['kernel/index.ts', '--outFile', 'kernel.wasm', ...OPTIONS], {
    stderr: process.stderr,
    transforms: [/** @type {never} */ (new Inline())],
    writeFile: (_name, contents) => void outputs.push(/** @type {Uint8Array} */ (contents)),
  });
  if (error || !outputs[0]) throw error ?? new Error('The compiler wrote no kernel');
  return outputs[0];
}
