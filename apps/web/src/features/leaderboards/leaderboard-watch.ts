import { ok, type Result } from '@under-par/engine';
import type { LeaderboardAnswer, LeaderboardInput, LeaderboardView } from '@under-par/protocol';

import type { Problem } from '@/api/problem';
import { refetch, update } from '@/api/query';
import type { GameSocket } from '@/features/live/game-socket';
import { LiveSession } from '@/features/live/live-session';
import { browserTransport, type Transport } from '@/features/live/transport';

/** Keeps a page of a leaderboard up to date. It holds a socket only while its tab is on show. */
export class LeaderboardWatch extends LiveSession<LeaderboardView> {
  constructor(
    private readonly input: LeaderboardInput,
    transport: Transport = browserTransport,
  ) {
    super(transport);
  }

  override open(): () => void {
    const close = super.open();
    const onVisibility = (): void => {
      if (this.transport.isHidden()) this.disconnect();
    };
    this.transport.onPage('visibilitychange', onVisibility, this.signal);
    return close;
  }

  protected async read(signal: AbortSignal): Promise<Result<LeaderboardView, Problem>> {
    // Showing the tab begins another read.
    if (this.transport.isHidden()) return new Promise(() => undefined);
    const answer = await this.connect().watchLeaderboard(this.input, signal);
    return answer.ok ? ok(answer.leaderboard) : answer;
  }

  protected override listen({ events }: GameSocket): void {
    events.on('leaderboard:changed', (answer: LeaderboardAnswer) =>
      answer.ok ? this.receive(answer.leaderboard) : this.refused(),
    );
  }

  protected receive(leaderboard: LeaderboardView): void {
    update('daily.leaderboard', this.input, leaderboard);
  }

  /** The query then meets the same refusal, and the page shows it. */
  protected override refused(): void {
    void refetch('daily.leaderboard');
  }
}
