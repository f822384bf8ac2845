export { fieldSize, type RankCounts, type Standing } from './page';
export { readPlacedPage, rowsOf } from './placed-page';
export {
  countPlayers,
  readCounts,
  readPlacings,
  readStandings,
  type Row,
  setStandings,
} from './store';
