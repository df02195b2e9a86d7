export { normalMove as hardMove } from './normal.ts';
