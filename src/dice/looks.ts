import type { OptionTable } from '../core/options.ts';
import { type GameSettings, remembered } from '../core/settings.ts';

export type Looks = { readonly chances: 'on' | 'off' };

export const LOOKS: OptionTable<Looks> = { chances: { usual: 'on', choices: ['on', 'off'] } };

export const showsChances = (settings: GameSettings): boolean =>
  remembered(settings, LOOKS).chances === 'on';
