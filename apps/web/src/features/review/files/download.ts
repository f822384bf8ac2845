import { makeReplayFile, type Replay } from '@under-par/engine/replay';

/** Hands the browser a replay's file. It is made here, so it needs no server. */
export function download(replay: Replay, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([makeReplayFile(replay)], { type: 'text/plain' }));
  link.download = `under-par-${name}.txt`;
  link.click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
