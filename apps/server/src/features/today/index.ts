export { Today } from './service';
