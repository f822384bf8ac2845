import { LRUCache } from 'lru-cache';

import { type Page, type PageRequest, render, type WebApp } from './web-app';

/** About 250 whole pages. */
const MOST_BYTES = 16 * 1024 * 1024;
/** A rough size for what a page has besides its key and body. */
const HEADER_BYTES = 2048;

/** The pages that are the same for everyone. They change only with a release, so none expires. */
export class PageCache {
  readonly #kept = new LRUCache<string, Page>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }, key) => key.length + HEADER_BYTES + body.length,
  });
  readonly #rendering = new Map<string, Promise<Page>>();

  constructor(private readonly webApp: WebApp) {}

  find(request: PageRequest): Page | undefined {
    return this.#kept.get(JSON.stringify(request));
  }

  /** Those who ask while a page is being rendered share that render. */
  async findOrRender(request: PageRequest): Promise<Page> {
    const key = JSON.stringify(request);
    const found = this.#kept.get(key) ?? this.#rendering.get(key);
    if (found) return found;
    const rendering = render(this.webApp, request).finally(() => this.#rendering.delete(key));
    this.#rendering.set(key, rendering);
    const page = await rendering;
    if (page.status < 500) this.#kept.set(key, page);
    return page;
  }
}
