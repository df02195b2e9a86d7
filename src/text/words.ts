import type * as en from './en/index.ts';

/** English sets the shape, so a message that another language lacks is a type error. */
export type Words = typeof en;
