import { headers } from 'next/headers';

/** The site's address as its visitors know it, for what needs a whole one. */
export async function siteOrigin(): Promise<URL | null> {
  const origin = process.env.PUBLIC_URL ?? `http://${(await headers()).get('host') ?? ''}`;
  return URL.canParse(origin) ? new URL(origin) : null;
}
