// What the benchmarks share to work out and print their figures.

export function percentile(values: readonly number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** Of an even count it is the mean of the middle two, so that of two runs it is not the better. */
export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function round(value: number, places = 1): number {
  return Number(value.toFixed(places));
}

/** Gives a function that prints a table row by row, for figures that are slow to come. */
export function rowPrinter(labelWidth: number, cellWidth: number) {
  return (label: string, ...cells: string[]): void =>
    console.log(label.padEnd(labelWidth) + cells.map((cell) => cell.padStart(cellWidth)).join(''));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percent(share: number, digits = 1): string {
  return `${Number((100 * share).toFixed(digits))}%`;
}
