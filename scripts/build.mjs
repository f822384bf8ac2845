import { build } from './setup.mjs';

// This is also `prepare`, which npm runs to pack or to install from git, and which pnpm runs at
// the end of the very install that a build begins with.
const underPnpm = process.env.UNDER_PAR_SETUP ?? process.env.npm_config_user_agent?.match(/^pnpm/);
if (process.env.npm_lifecycle_event !== 'prepare' || !underPnpm) build();
