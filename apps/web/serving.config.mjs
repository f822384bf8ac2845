// The part of Next's configuration that it also reads when serving. The packed product ships it.

/** @type {import('next').NextConfig} */
const serving = {
  poweredByHeader: false,
  // Titles and previews go in the head for every reader, instead of streaming in later.
  htmlLimitedBots: /.*/,
};

export default serving;
