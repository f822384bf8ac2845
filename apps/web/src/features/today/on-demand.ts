// These need the server, so they are loaded on demand and never delay the first deal.
import { onDemand } from '@/ui/on-demand';

export const Greeting = onDemand(async () => (await import('./today')).Greeting);
export const TodayCount = onDemand(async () => (await import('./today')).TodayCount);
export const TodayList = onDemand(async () => (await import('./today')).TodayList);
export const TodayDialog = onDemand(async () => (await import('./today')).TodayDialog);
