import type { Words } from '../../words/words.ts';
import type { PersonRow, RoleLabel } from '../lobby/people.ts';
import type { SeatRequest } from '../table/guest-list.ts';
import type { NameProblem } from '../table/names.ts';
import { hostingWords } from './words.ts';

/** These are too long to have "leads" after them. */
const SAID_ALONE: readonly RoleLabel[] = ['leftOut', 'dealtIn', 'movesUp', 'gone'];

export function roleName(text: Words, { label, leads }: PersonRow): string {
  const { roles } = hostingWords(text).lobby;
  return leads && !SAID_ALONE.includes(label) ? roles.leads(roles[label]) : roles[label];
}

export const winsOf = (text: Words, { tally }: PersonRow): string =>
  tally ? hostingWords(text).lobby.wonOf(tally.won, tally.played) : '';

export function requestLine(text: Words, { name, watcher }: Omit<SeatRequest, 'key'>): string {
  const { asks, watcherAsks } = hostingWords(text).host;
  return watcher ? watcherAsks(watcher, name) : asks(name);
}

/** Unless they are renaming, a guest is told that a `taken` name may be on their other screen. */
export function problemLine(text: Words, { name, why }: NameProblem, isRenaming: boolean): string {
  const { refusals, ifItIsYours } = hostingWords(text).nameForm;
  const refusal = refusals[why](name);
  return why === 'taken' && !isRenaming ? `${refusal} ${ifItIsYours}` : refusal;
}
