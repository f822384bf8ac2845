// The part of Next's configuration that it also reads when serving. The packed product ships it.

/** @type {import('next').NextConfig} */
const serving = {
  poweredByHeader: false,
  // Titles and previews go in the head for every reader, instead of streaming in later.
  htmlLimitedBots: /.*/,
  // The server in front does this. It also keeps pages by the router's headers themselves, and
  // drops the digest of them that Next would look for in the address.
  compress: false,
  experimental: { validateRSCRequestHeaders: false },
};

export default serving;
