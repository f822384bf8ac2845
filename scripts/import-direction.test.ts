import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

import { ROOT } from './run.mjs';

const RULE = '@typescript-eslint/no-restricted-imports';
const SERVER = 'apps/server/src';
const FEATURES = `${SERVER}/features`;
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
  [`${FEATURES}/rooms/store.ts`, "{ run } from '@under-par/cli'", false],
  [`${FEATURES}/rooms/store.ts`, "{ Prisma } from '../../platform/db/generated/client'", true],
  [`${FEATURES}/rooms/service.ts`, "{ Prisma } from '../../platform/db/generated/client'", false],
  [`${FEATURES}/rooms/service.ts`, "{ Races } from '../races'", true],
  [`${FEATURES}/rooms/store.ts`, "{ getRace } from '../races/store'", false],
  [`${FEATURES}/races/service.ts`, "type { RoomKey } from '../rooms'", false],
  [`${FEATURES}/daily/service.ts`, "{ Challenges } from '../challenges'", false],
  [`${FEATURES}/rooms/service.ts`, "type { Services } from '../../services'", false],
  [`${FEATURES}/unlisted/service.ts`, "{ lockPlayers } from '../players'", false],
  [`${SERVER}/api/room.ts`, "{ Rooms } from '../features/rooms'", true],
  [`${SERVER}/api/room.ts`, "{ readRoom } from '../features/rooms/store'", false],
  [`${SERVER}/api/room.ts`, "{ restore } from '../operator/operator'", false],
  [`${SERVER}/platform/log.ts`, "type { Environment } from '../features/environment'", false],
  [`${SERVER}/platform/log.ts`, "{ ping } from './db/database'", false],
  [`${SERVER}/platform/http/app.ts`, "{ ping } from '../db/database'", true],
  [`${SERVER}/platform/http/app.ts`, "{ Sockets } from '../sockets/sockets'", false],
  [`${SERVER}/platform/sockets/sockets.ts`, "{ Rooms } from '../../features/rooms'", false],
  ['apps/web/src/api/client.ts', "type { AppRouter } from '@under-par/server'", true],
  ['apps/web/src/api/client.ts', "{ startServer } from '@under-par/server'", false],
  ['apps/cli/src/main.ts', "{ startServer } from '@under-par/server'", true],
])('%s may import %s: %s', async (filePath, clause, allowed) => {
  const [result] = await eslint.lintText(`import ${clause};\n`, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : [RULE]);
});
