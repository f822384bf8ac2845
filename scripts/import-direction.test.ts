import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

import { ROOT } from './run.mjs';

const RULE = '@typescript-eslint/no-restricted-imports';
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === RULE,
});

test.each([
  ['packages/engine/src/card.ts', "{ solve } from '@under-par/solver'", false],
  ['packages/engine/src/card.ts', "{ randomInt } from 'node:crypto'", false],
  ['packages/solver/src/hint.ts', "{ play } from '@under-par/engine'", true],
  ['packages/solver/src/hint.ts', "{ LIMITS } from '@under-par/protocol'", false],
  ['packages/protocol/src/views.ts', "type { AppRouter } from '@under-par/server'", false],
  ['apps/server/src/rooms/store.ts', "{ run } from '@under-par/cli'", false],
  ['apps/server/src/rooms/store.ts', "{ Prisma } from '../db/generated/client'", true],
  ['apps/server/src/rooms/service.ts', "{ Prisma } from '../db/generated/client'", false],
  ['apps/web/src/api/client.ts', "type { AppRouter } from '@under-par/server'", true],
  ['apps/web/src/api/client.ts', "{ startServer } from '@under-par/server'", false],
  ['apps/cli/src/main.ts', "{ startServer } from '@under-par/server'", true],
])('%s may import %s: %s', async (filePath, clause, allowed) => {
  const [result] = await eslint.lintText(`import ${clause};\n`, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : [RULE]);
});
