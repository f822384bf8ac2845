import { build } from './setup.mjs';

// This also runs as `prepare`. npm needs that to pack or to install from git. pnpm runs it after
// the install that starts every build, where building again would recurse.
const underPnpm = process.env.UNDER_PAR_SETUP ?? process.env.npm_config_user_agent?.match(/^pnpm/);
if (process.env.npm_lifecycle_event !== 'prepare' || !underPnpm) build();
