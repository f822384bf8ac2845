import { cardPicture } from '@/features/daily/preview';

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ day: string; playerId: string }> },
): Promise<Response> {
  const { day, playerId } = await params;
  return cardPicture(day, playerId);
}
