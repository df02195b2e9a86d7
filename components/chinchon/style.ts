import { useMemo } from 'react';
import { LOOKS, suitsFor } from '../../src/chinchon/looks.ts';
import type { Options } from '../../src/chinchon/options.ts';
import { remembered } from '../../src/core/settings.ts';
import { useGame } from '../context.ts';
import type { Style } from './paint.ts';

export function useStyle(options: Options): Style {
  const settings = useGame((state) => state.settings);
  const looks = remembered(settings, LOOKS);
  const [suits, { suitColors }, { ascii }] = [suitsFor(looks, options), looks, settings];
  return useMemo(() => ({ suits, suitColors, ascii }), [suits, suitColors, ascii]);
}
