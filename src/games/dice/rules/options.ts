import type { OptionTable } from '../../../core/options.ts';
import { type GameSettings, savedOptions } from '../../../core/settings.ts';

export type DisplayOptions = { readonly chances: 'on' | 'off' };

export const DISPLAY_OPTIONS: OptionTable<DisplayOptions> = {
  chances: { usual: 'on', choices: ['on', 'off'] },
};

export const showsChances = (settings: GameSettings): boolean =>
  savedOptions(settings, DISPLAY_OPTIONS).chances === 'on';
