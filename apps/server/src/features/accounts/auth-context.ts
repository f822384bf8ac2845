import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

const storages = await Promise.all([
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successors give the value only
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
]);
let calls = 0;

/**
 * Makes a call to the auth library, whose context is in AsyncLocalStorage. Before Node 24 that puts
 * a hook on every promise of the process, actions' too, so it is switched off between calls.
 */
export async function briefly<Value>(call: () => Promise<Value>): Promise<Value> {
  calls++;
  try {
    return await call();
  } finally {
    if (--calls === 0) for (const storage of storages) storage.disable();
  }
}
