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

  /** The page, if it is kept or is being rendered already. */
  find(request: PageRequest): Page | Promise<Page> | undefined {
    const key = JSON.stringify(request);
    return this.#kept.get(key) ?? this.#rendering.get(key);
  }

  async findOrRender(request: PageRequest): Promise<Page> {
    const found = this.find(request);
    if (found) return found;
    const key = JSON.stringify(request);
    const rendering = render(this.webApp, request).finally(() => this.#rendering.delete(key));
    this.#rendering.set(key, rendering);
    const page = await rendering;
    if (page.status < 500) this.#kept.set(key, page);
    return page;
  }
}
