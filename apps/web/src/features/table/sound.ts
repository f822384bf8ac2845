// Soft synthesised notes: nothing to download, and they work offline.
import { settings } from '@/features/settings/settings';
import { afterFrame } from '@/ui/after-frame';

/** Semitones above middle C. A run climbs this scale. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const TUNES = {
  draw: [-10],
  undo: [-5],
  misplay: [-17],
  win: [0, 4, 7, 12, 16],
  tick: [7],
  go: [7, 19],
} as const;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  sound(TUNES[name]);
}

/** The note for the nth play of a run. */
export function playRunSound(run: number): void {
  sound(PENTATONIC.slice(0, run).slice(-1));
}

/**
 * Safari starts audio only during a user gesture, and a countdown has none. So every gesture, on
 * any page, starts it in advance.
 */
export function wakeSoundOnGestures(): void {
  for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, wake);
}

function wake(): void {
  // Before the first gesture a browser would hold the notes back, and play them all later.
  const allowed = 'userActivation' in navigator && navigator.userActivation.hasBeenActive;
  if (!settings.get().sound || !allowed || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

function sound(notes: readonly number[]): void {
  if (!settings.get().sound) return;
  afterFrame(() => {
    wake();
    for (const [index, note] of notes.entries()) if (audio) playNote(audio, note, index * 0.09);
  });
}

function playNote(context: AudioContext, semitones: number, delay: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, {
    type: 'triangle',
    frequency: 261.63 * 2 ** (semitones / 12),
  });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.06, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.22);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.25);
}
