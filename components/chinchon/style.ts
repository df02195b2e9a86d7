import { useMemo } from 'react';
import { DISPLAY_OPTIONS, suitsFor } from '../../src/chinchon/looks.ts';
import type { ChinchonOptions } from '../../src/chinchon/options.ts';
import { savedOptions } from '../../src/core/settings.ts';
import { useGame } from '../context.ts';
import type { CardStyle } from './paint.ts';

export function useCardStyle(options: ChinchonOptions): CardStyle {
  const settings = useGame((state) => state.settings);
  const looks = savedOptions(settings, DISPLAY_OPTIONS);
  const [suits, { suitColors }, { ascii }] = [suitsFor(looks, options), looks, settings];
  return useMemo(() => ({ suits, suitColors, ascii }), [suits, suitColors, ascii]);
}
