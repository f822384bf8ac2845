// JSON that is too long to make in one go: `JSON.stringify` holds up everyone for 10 ms a megabyte.

/** The JSON of a `Value`, in pieces that are made as they are asked for. */
export interface JsonText<Value> extends AsyncIterable<string> {
  /** Only for the compiler. */
  readonly value?: Value;
}

/** A list that is read a page at a time. No page is empty. */
export type Pages<Item> = AsyncIterable<readonly Item[]>;

/** An object's JSON. A field that is `Pages` becomes one list, with a piece for each page. */
export async function* jsonOf(fields: object): AsyncGenerator<string> {
  yield '{';
  for (const [index, [name, value]] of (Object.entries(fields) as [string, unknown][]).entries()) {
    const key = `${index === 0 ? '' : ','}${JSON.stringify(name)}:`;
    if (!isPages(value)) {
      yield key + JSON.stringify(value);
      continue;
    }
    yield `${key}[`;
    let comma = '';
    for await (const page of value) {
      yield comma + JSON.stringify(page).slice(1, -1);
      comma = ',';
    }
    yield ']';
  }
  yield '}';
}

function isPages(value: unknown): value is Pages<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
