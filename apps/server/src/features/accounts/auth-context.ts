import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

const storages = await Promise.all([
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else gives the storage
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
]);
let running = 0;

/**
 * Wraps a call to the auth library, and disables its AsyncLocalStorage once no call is running.
 * Before Node 24 an enabled one slows every promise in the process: see docs/performance/load.md.
 */
export async function withAuthContext<Value>(call: () => Promise<Value>): Promise<Value> {
  running++;
  try {
    return await call();
  } finally {
    if (--running === 0) for (const storage of storages) storage.disable();
  }
}
