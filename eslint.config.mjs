import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

import { featuresBelow, FLOORS } from './scripts/server-floors.mjs';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const PRISMA = ['@prisma/*', '**/generated/**', 'pg'];
const STORES = ['**/store.ts', '**/*-store.ts', 'apps/server/src/platform/db/**'];

/**
 * Limits what a folder's source may import.
 * @param {string} folder
 * @param {string[]} allowed The workspace packages that it may use.
 * @param {object[]} [patterns] Further restrictions.
 */
function imports(folder, allowed, patterns = []) {
  const direction = {
    group: ['@under-par/*', ...allowed.map((name) => `!@under-par/${name}`)],
    message: 'Imports point from apps to packages; see docs/architecture.md.',
  };
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [direction, ...patterns] }],
    },
  };
}

/** @param {string} regex @param {string} message */
const forbid = (regex, message) => ({ regex, message });

const THROUGH_INDEX = forbid('/features/[^/]+/', 'Import a feature by its index.');
const PLATFORM_ORDER = 'The platform knows no feature. Within it: loose files, db, http, sockets.';

/** @param {string[]} above */
const platformRule = (...above) =>
  forbid(`^\\.\\./(${['\\.\\.', ...above].join('|')})/`, PLATFORM_ORDER);

/** @param {string[]} below */
function featureRules(below) {
  const allowed = ['\\.\\./platform/', ...['environment', ...below].map((name) => `${name}$`)];
  const message = 'A feature imports the platform, and the indexes of features on lower floors.';
  return [forbid(`^\\.\\./(?!${allowed.join('|')})`, `${message} See scripts/server-floors.mjs.`)];
}

/**
 * Limits the imports of a folder of the server, and keeps Prisma to its stores.
 * @param {string} folder
 * @param {object[]} patterns
 */
function serverFolder(folder, patterns) {
  const path = `apps/server/src${folder}`;
  const noPrisma = { group: PRISMA, message: 'Only stores and platform/db talk to the database.' };
  return [
    imports(path, packages, patterns),
    { ...imports(path, packages, [...patterns, noPrisma]), ignores: [...TESTS, ...STORES] },
  ];
}

const pure = { group: ['node:*'], message: 'Packages also run in the browser.' };
const packages = ['engine', 'solver', 'protocol'];

export default defineConfig(
  globalIgnores([
    '**/{dist,generated,.next,.turbo,test-results,playwright-report}/',
    '**/next-env.d.ts',
    'apps/web/public/',
    // AssemblyScript, which only looks like TypeScript.
    'packages/solver/kernel/',
  ]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'apps/web/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.mjs'],
      'import-x/resolver-next': [
        createTypeScriptImportResolver({ project: 'apps/web/tsconfig.json' }),
      ],
    },
    rules: {
      'no-undef': 'off', // The compiler knows better.
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-relative-packages': 'error',
      'import-x/no-duplicates': 'error',
      'import-x/order': [
        'error',
        {
          groups: ['builtin', 'external', 'internal', ['parent', 'sibling', 'index']],
          pathGroups: [
            { pattern: '@under-par/**', group: 'external' },
            { pattern: '@/**', group: 'internal' },
          ],
          pathGroupsExcludedImportTypes: ['builtin'],
          'newlines-between': 'always',
          alphabetize: { order: 'asc', caseInsensitive: true },
        },
      ],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off', // Matchers such as expect.any are `any`.
    },
  },
  // tsconfig.json leaves it out, and says why.
  { files: ['packages/solver/scripts/**'], extends: [tseslint.configs.disableTypeChecked] },

  imports('packages/engine', [], [pure]),
  imports('packages/solver', ['engine'], [pure]),
  imports('packages/protocol', ['engine'], [pure]),
  imports('apps/cli', [...packages, 'server']),
  imports('apps/server', packages),
  ...serverFolder('', [THROUGH_INDEX]),
  ...serverFolder('/api', [
    THROUGH_INDEX,
    forbid('^\\.\\./(operator/|server$)', 'Only server.ts joins the parts of the roof.'),
  ]),
  ...serverFolder('/operator', [
    THROUGH_INDEX,
    forbid('^\\.\\./(api/|serv)', 'Only server.ts joins the parts of the roof.'),
  ]),
  // A feature that is on no floor may import no other.
  ...serverFolder('/features/*', featureRules([])),
  ...FLOORS.flat().flatMap((name) =>
    serverFolder(`/features/${name}`, featureRules(featuresBelow(name))),
  ),
  ...serverFolder('/platform', [forbid('^(\\.\\./|\\./.*/)', PLATFORM_ORDER)]),
  ...serverFolder('/platform/db', [platformRule('http', 'sockets')]),
  ...serverFolder('/platform/http', [platformRule('sockets')]),
  ...serverFolder('/platform/sockets', [platformRule()]),
  imports(
    'apps/web',
    [...packages, 'server'],
    [
      {
        group: ['@under-par/server'],
        allowTypeImports: true,
        message: 'The web app takes only types from the server.',
      },
      { group: PRISMA, message: 'The web app never touches the database.' },
    ],
  ),

  {
    files: ['apps/web/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, next.configs['core-web-vitals']],
    settings: { next: { rootDir: 'apps/web' } },
  },
  // `useWorld` is the test runner's, not React's.
  { files: TESTS, rules: { 'react-hooks/rules-of-hooks': 'off' } },
);
