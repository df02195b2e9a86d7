import type { OptionTable } from '../core/options.ts';

export type Looks = { readonly chances: 'on' | 'off' };

export const LOOKS: OptionTable<Looks> = { chances: { usual: 'on', choices: ['on', 'off'] } };
