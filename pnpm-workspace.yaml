packages:
  - apps/*
  - packages/*
  - bench
  - e2e

# The root manifest is also read by npm, which knows no catalog, so it pins its own
# versions. scripts/manifest.test.ts keeps the two in step.
catalog:
  '@better-auth/core': 1.7.30
  '@electric-sql/pglite': 0.6.3
  '@electric-sql/pglite-socket': 0.3.4
  '@exodus/bytes': 1.16.0
  '@fastify/accept-negotiator': 2.1.3
  '@fastify/proxy-addr': 5.1.3
  '@fontsource-variable/fraunces': 5.3.2
  '@fontsource-variable/instrument-sans': 5.3.0
  '@fontsource/fraunces': 5.3.0
  '@fontsource/instrument-sans': 5.3.0
  '@playwright/test': 1.66.1
  '@prisma/adapter-pg': 7.10.1
  '@prisma/client': 7.10.1
  '@prisma/driver-adapter-utils': 7.10.1
  '@prisma/schema-engine-wasm': 8.1.0-1.d1b3f377ca835d73fd50954a5e22128b9ebdd6b8
  '@socket.io/redis-adapter': 8.3.0
  '@trpc/client': 11.25.2
  '@trpc/server': 11.25.2
  '@types/pg': 8.23.1
  '@types/react': 19.3.4
  '@types/react-dom': 19.3.0
  '@types/selenium-webdriver': 4.35.7
  assemblyscript: 0.28.20
  axe-core: 4.13.0
  better-auth: 1.7.30
  clsx: 2.1.1
  commander: 14.0.3
  csv-stringify: 6.9.0
  env-paths: 4.0.0
  esbuild: 0.28.2
  fake-indexeddb: 6.2.9
  fast-check: 4.11.1
  fastify: 5.12.10
  fs-native-extensions: 1.5.1 # 1.6.0 crashes Node 20 as it loads.
  ics: 3.12.1
  idb-keyval: 6.3.0
  ioredis: 6.2.0
  ipaddr.js: 2.5.0
  jsdom: 26.1.0
  lru-cache: 11.6.6
  next: 16.5.3
  next-intl: 4.16.2
  obscenity: 0.4.6
  p-limit: 7.3.3
  pg: 8.23.1
  pglite-prisma-adapter: 0.7.2
  pino: 10.4.0
  prisma: 7.10.1
  prom-client: 15.1.3
  puppeteer-core: 24.43.1
  rate-limiter-flexible: 11.6.2
  react: 19.3.1
  react-dom: 19.3.1
  selenium-webdriver: 4.46.0
  serwist: 9.5.13
  socket.io: 4.8.4
  socket.io-client: 4.8.4
  swr: 2.5.1
  temporal-polyfill: 1.0.9
  tsx: 4.23.16
  undici: 7.30.5
  unhomoglyph: 1.0.6
  uqr: 0.1.3
  valibot: 1.6.0
  vitest: 4.1.12
  zod: 4.6.7

# Nothing here needs its install script, and some would download from outside the registry.
allowBuilds:
  '@parcel/watcher': false
  '@prisma/engines': false
  '@swc/core': false
  esbuild: false
  prisma: false
  unrs-resolver: false

permissions:
  '@trpc/client':
    skills: false
  '@trpc/server':
    skills: false
