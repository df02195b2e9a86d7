import type { Words } from '../../words/words.ts';
import type { PersonRow, RoleLabel } from '../lobby/people.ts';
import { hostingWords } from './words.ts';

/** These are too long to have "leads" after them. */
const SAID_ALONE: readonly RoleLabel[] = ['leftOut', 'dealtIn', 'movesUp', 'gone'];

export function roleName(text: Words, { label, leads }: PersonRow): string {
  const { roles } = hostingWords(text).lobby;
  return leads && !SAID_ALONE.includes(label) ? roles.leads(roles[label]) : roles[label];
}

export const winsOf = (text: Words, { tally }: PersonRow): string =>
  tally ? hostingWords(text).lobby.wonOf(tally.won, tally.played) : '';
