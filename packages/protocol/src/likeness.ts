import unhomoglyph from 'unhomoglyph';

/** Whether one name could be taken for another: by its letters, or by their shapes. */
export function readAlike(one: string, other: string): boolean {
  return compare(one, other) === 0 || compare(shapeOf(one), shapeOf(other)) === 0;
}

/** Blind to case, accents, spaces and punctuation. */
const { compare } = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** A list compares each of its names with every other, each time that it is drawn. */
const shapes = new Map<string, string>();
const MOST_SHAPES = 2000;

/** The skeleton of UTS #39, taken again in lower case: a capital and its small letter map apart. */
function shapeOf(name: string): string {
  let shape = shapes.get(name);
  if (shape === undefined) {
    if (shapes.size === MOST_SHAPES) shapes.clear();
    shape = unhomoglyph(unhomoglyph(name.normalize('NFD')).toLowerCase());
    shapes.set(name, shape);
  }
  return shape;
}
