/** Open cards for a Medal that take a fraction of a second to solve. */
export const CHEAP_LAYOUT = {
  board: `Talon: 5C 5S JC 5H 8H JS 8D JH 5D JD 8C 2S 8S 2H 2D 2C
Foundations: QS
7S AC 4H 3H 4C
4S KH QH TD QC
QD 3S 3D 7C KS
6D KC 7D TH KD
9H 6S 6C 9S 4D
9D 3C 9C 6H AS
TS AH 7H TC AD
`,
  expected: -1.331,
};
