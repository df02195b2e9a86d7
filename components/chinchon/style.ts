import { useMemo } from 'react';
import { savedOptions } from '../../src/core/settings.ts';
import type { ChinchonOptions } from '../../src/games/chinchon/rules/options.ts';
import { DISPLAY_OPTIONS, suitsFor } from '../../src/games/chinchon/rules/options.ts';
import { useGame } from '../context.ts';
import type { CardStyle } from './paint.ts';

export function useCardStyle(options: ChinchonOptions): CardStyle {
  const settings = useGame((state) => state.settings);
  const looks = savedOptions(settings, DISPLAY_OPTIONS);
  const [suits, { suitColors }, { ascii }] = [suitsFor(looks, options), looks, settings];
  return useMemo(() => ({ suits, suitColors, ascii }), [suits, suitColors, ascii]);
}
