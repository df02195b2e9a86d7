import type { Words } from '../text.ts';

/** A paragraph beside the card. They are listed by importance, and the last go where room is short. */
export interface Remark {
  readonly words: string;
  readonly tone?: 'coach' | 'urgent' | 'aside';
  /** It makes the remark a row of a list, and stands at its right. */
  readonly figure?: string;
  readonly unit?: string;
}

export function spokenRemark({ common }: Words, { words, tone, figure, unit }: Remark): string {
  if (tone === 'coach') return `${common.coach}: ${words}`;
  return figure ? `${words}: ${figure}${unit ? ` ${unit}` : ''}.` : words;
}
