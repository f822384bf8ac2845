import { RATES, type RefusalCode } from '@under-par/protocol';

import { Store } from '@/state/store';

/** The latest refusal of any call. Others than the caller may need it, as after a sign-out. */
export const lastRefusal = new Store<RefusalCode | undefined>(undefined);

/** The wait that the server asked for when it last said `rate-limited`. */
export const waitSeconds = new Store<number>(RATES.calls.seconds);
