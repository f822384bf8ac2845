export { Clubs } from './service';
