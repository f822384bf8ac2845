export { Upkeep } from './service';
