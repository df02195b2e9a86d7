export { chinchon } from './chinchon.ts';
export { chinchonPad } from './chinchon-pad.ts';
export { cli } from './cli.ts';
export { common } from './common.ts';
export { dice } from './dice.ts';
export { dicePad } from './dice-pad.ts';
export { games } from './games.ts';
export { review } from './review.ts';
