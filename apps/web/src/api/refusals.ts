import { RATES, type RefusalCode } from '@under-par/protocol';

import { Store } from '@/state/store';

/** The latest refusal of any call. It can be news to more than the caller. */
export const lastRefusal = new Store<RefusalCode | undefined>(undefined);

/** The wait that the server asked for when it last said `rate-limited`. */
export const waitSeconds = new Store<number>(RATES.calls.seconds);
