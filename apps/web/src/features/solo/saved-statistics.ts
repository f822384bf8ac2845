import { localShelf, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { NO_STATISTICS, statisticsSchema } from './statistics';

/** This browser's solo statistics. Its value is plain JSON. */
export const statistics = new SavedStore(
  new Saved(localShelf, 'under-par.statistics', 1, statisticsSchema),
  NO_STATISTICS,
);
