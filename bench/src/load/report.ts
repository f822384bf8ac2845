import { type Measurement, totalOf } from './measure';

export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(26) + cells.map((cell) => cell.padStart(11)).join(''));
}

export function printHeading(title: string): void {
  console.log(`\n${title}`);
  printRow('', 'actions/s', 'p50', 'p99', 'server', 'stores', 'both', 'generator', 'memory');
}

export function printMeasurement(label: string, measurement: Measurement): void {
  const { perSecond, p50, p99, cost, megabytes } = measurement;
  printRow(
    label,
    perSecond.toFixed(0),
    ...[p50, p99].map((ms) => `${ms.toFixed(0)} ms`),
    ...[cost.server, cost.stores, totalOf(cost), cost.generator].map((us) => `${us.toFixed(0)} µs`),
    `${megabytes.toFixed(0)} MB`,
  );
}

/** Prints a figure beside its target. A miss fails the run. */
export function printVerdict(met: boolean, figure: string, target: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
