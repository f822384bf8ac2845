export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(11) + cells.map((cell) => cell.padStart(16)).join(''));
}
