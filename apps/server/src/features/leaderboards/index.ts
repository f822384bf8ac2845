export type { RankCounts, Standing } from './page';
export { readPlacedPage, rowsOf } from './placed-page';
export { countPlayers, readPlacings, readStandings, type Row, setStandings } from './store';
