export { SoloHistories } from './service';
export { deleteSolo, soloData } from './store';
