import type { UseStore } from 'idb-keyval';

/**
 * An IndexedDB store that holds no lock while its page is in the back/forward cache. WebKit freezes
 * an open transaction with the page, and every other page of the site would wait for it for ever.
 * Work that is cut short is done again when the page comes back, so it must be safe to repeat.
 */
export function yieldingStore(store: UseStore): UseStore {
  if (typeof window === 'undefined') return store;
  /** Aborted when the page is put away, and replaced when it is back. */
  let stay = new AbortController();
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) stay.abort();
  });
  addEventListener('pageshow', () => {
    if (stay.signal.aborted) stay = new AbortController();
  });
  const comeback = (): Promise<unknown> =>
    new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));

  const transact: UseStore = async (mode, work) => {
    if (stay.signal.aborted) await comeback();
    const { signal } = stay;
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
