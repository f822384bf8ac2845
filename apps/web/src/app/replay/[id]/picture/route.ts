import { replayPicture } from '@/features/review/preview';

export async function GET(
  _request: Request,
  route: { params: Promise<{ id: string }> },
): Promise<Response> {
  return replayPicture((await route.params).id);
}
