import useSWRImmutable from 'swr/immutable';

/** The solver's answer to the work that the key names. If its worker fails, it is asked again. */
export function useSolved<Value>(
  key: readonly unknown[],
  work: () => Promise<Value>,
): { value: Value | undefined; failed: boolean } {
  const { data, error } = useSWRImmutable<Value, Error>(key, work, { keepPreviousData: true });
  return { value: data, failed: error !== undefined };
}
