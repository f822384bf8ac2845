import type { Metadata } from 'next';
import type { Messages } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';

/** The messages that hold a page's `title` and `description`. */
type PageWords =
  | `meta.pages.${keyof Messages['meta']['pages']}`
  | `review.meta.${'browse' | 'local' | 'forks' | 'story'}`
  | `${'challenge' | 'ghost'}.meta`;

/** Keeps a page out of search engines. */
export const UNLISTED: Metadata = { robots: { index: false } };

export interface Description {
  readonly title: string;
  readonly description: string;
  /** A link preview's title, where it says more than the tab's. */
  readonly previewTitle?: string | undefined;
  /** A link preview's own picture, 1200 by 630. */
  readonly picture?: { readonly url: string; readonly alt: string };
}

/** A page's title and description, for its tab and for link previews. */
export async function describePage(page: Description): Promise<Metadata> {
  const t = await getTranslations('meta');
  const { title, description, previewTitle = title } = page;
  const picture = page.picture ?? { url: '/preview.jpg', alt: t('preview') };
  return {
    title: `${title} · Under Par`,
    description,
    openGraph: {
      type: 'website',
      siteName: 'Under Par',
      locale: await getLocale(),
      title: previewTitle,
      description,
      images: { ...picture, width: 1200, height: 630 },
    },
    twitter: { card: 'summary_large_image' },
  };
}

/** `describePage` for a page whose title and description are fixed messages. */
export async function pageMetadata(words: PageWords, previewTitle?: string): Promise<Metadata> {
  const t = await getTranslations();
  const [title, description] = [t(`${words}.title`), t(`${words}.description`)];
  const metadata = await describePage({ title, description, previewTitle });
  return words === 'meta.pages.home' ? { ...metadata, title } : metadata;
}

/** The same as a route's `generateMetadata`. */
export function metadataFrom(words: PageWords, more?: Metadata): () => Promise<Metadata> {
  return async () => ({ ...(await pageMetadata(words)), ...more });
}
