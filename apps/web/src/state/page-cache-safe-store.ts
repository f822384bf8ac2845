import type { UseStore } from 'idb-keyval';

/**
 * An IndexedDB store that holds no lock while its page is in the back/forward cache. WebKit freezes
 * an open transaction with the page, and every other page of the site would wait for it for ever.
 * Work that is cut short is done again when the page comes back, so it must be safe to repeat.
 */
export function pageCacheSafeStore(store: UseStore): UseStore {
  if (typeof window === 'undefined') return store;
  /** Aborted when the page enters the cache, and replaced when it comes back. */
  let shown = new AbortController();
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) shown.abort();
  });
  addEventListener('pageshow', () => {
    if (shown.signal.aborted) shown = new AbortController();
  });
  const nextPageShow = (): Promise<unknown> =>
    new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));

  const transact: UseStore = async (mode, work) => {
    if (shown.signal.aborted) await nextPageShow();
    const { signal } = shown;
    let transaction: IDBTransaction | undefined;
    const release = (): void => abort(transaction);
    signal.addEventListener('abort', release);
    try {
      return await store(mode, (rows) => {
        ({ transaction } = rows);
        if (signal.aborted) release();
        return work(rows);
      });
    } catch (error) {
      if (signal.aborted) return await transact(mode, work);
      throw error;
    } finally {
      signal.removeEventListener('abort', release);
    }
  };
  return transact;
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It is already committing, which needs nothing more of the page.
  }
}
