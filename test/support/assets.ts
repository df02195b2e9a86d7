import { memoryCache } from '../../bench/dice-games.ts';
import { readAsset } from '../../src/worker/assets.ts';

/** The program's files as `read` gives them, with a cache of its own that is kept in memory. */
export const assetsWith = (read = readAsset) => ({ read, cache: memoryCache() });

export const builtAssets = assetsWith();
