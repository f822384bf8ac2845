import type { Place, StoryView, WithdrawnRacer } from '@under-par/protocol';

export type Racer = StoryView['racers'][number];

export interface Entry {
  readonly racer: Racer | WithdrawnRacer;
  readonly placing: Place | undefined;
}

/** Everyone who raced, by place, whether or not their replay is still there. */
export function fieldOf({ racers, withdrawn }: StoryView): Entry[] {
  const field = [...racers, ...withdrawn];
  const last = field.length + 1;
  return field
    .sort((a, b) => (a.place ?? last) - (b.place ?? last))
    .map((racer) => {
      const { place } = racer;
      const tied = field.some((other) => other !== racer && other.place === place);
      return { racer, placing: place === null ? undefined : { place, tied } };
    });
}
