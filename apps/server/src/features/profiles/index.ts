export { Profiles } from './service';
