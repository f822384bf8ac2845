// What the home page shows of the server's. None of it may hold up the first deal.
import { onDemand } from './on-demand';

export const TodaysCard = onDemand(
  async () => (await import('@/features/daily/todays-card')).TodaysCard,
);

export const YourRooms = onDemand(
  async () => (await import('@/features/race/your-rooms')).YourRooms,
);
