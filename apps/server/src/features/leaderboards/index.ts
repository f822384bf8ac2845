export {
  fieldSize,
  makeCursor,
  parseCursor,
  placingOf,
  type RankCounts,
  type Standing,
} from './page';
export {
  countPlayers,
  readPage,
  readPlacings,
  readStandings,
  type Row,
  setStandings,
} from './store';
