import type { NextConfig } from 'next';
import createNextIntlPlugin from 'next-intl/plugin';

import serving from './serving.config.mjs';

const withMessages = createNextIntlPlugin({
  requestConfig: './src/i18n/request.ts',
  experimental: {
    // Compiled at build time, so that the browser needs no message parser.
    messages: { path: './messages', format: 'json', locales: 'infer', precompile: true },
  },
});

export default withMessages({
  ...serving,
  devIndicators: false,
  // Otherwise `next dev` writes files of its own into the source tree.
  agentRules: false,
  experimental: { ...serving.experimental, agentUpgrade: false },
  // The group has no name, because a named one would be passed on to the page.
  rewrites: () => [{ source: '/race/([^/]+)', destination: '/race/room' }],
  // `npm run check` does this; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig);
