import { type Draft, draftOf, EDITS, wholeName } from '../../core/draft.ts';
import { cycle } from '../../core/lists.ts';
import { type Level, levelOf } from '../../core/players.ts';
import { LANGUAGES, TEXTS, type Text } from '../../text/text.ts';
import { type Binding, stepOf } from '../binding.ts';
import type { Screen } from '../state.ts';

/** A seat that is being filled. */
export interface Seat {
  readonly draft: Draft;
  /** The name used last time. Typing replaces it, and an editing key takes it up. */
  readonly usual: string;
  readonly level: Level | undefined;
}

const isUnnamed = (name: string): boolean =>
  LANGUAGES.some((lang) => name === TEXTS[lang].common.unnamed(Number(name.at(-1))));

export function seatFor(player = ''): Seat {
  const level = levelOf(player.toLowerCase());
  return { draft: draftOf(''), usual: level || isUnnamed(player) ? '' : player, level };
}

export const nameIn = ({ draft, usual }: Seat): string => wholeName(draft).trim() || usual;

export const playerIn = (seat: Seat): string => (seat.level ? `cpu:${seat.level}` : nameIn(seat));

export const isBlank = ({ draft, usual, level }: Seat): boolean =>
  Boolean(level) || !(wholeName(draft) || usual);

/** Whether a computer's name has been typed, which a seat for people can't take. */
export const posesAsComputer = (seat: Seat): boolean => /^cpu\s*:/i.test(nameIn(seat));

export function typingIn(
  seat: Seat | undefined,
  change: (seat: Seat) => void,
): ReturnType<NonNullable<Screen['typing']>> {
  if (!seat || seat.level) return undefined;
  return { draft: seat.draft, change: (draft) => change({ ...seat, draft, usual: '' }) };
}

export function nextKind(seat: Seat, levels: readonly Level[], steps: number): Seat {
  return { ...seat, level: cycle([undefined, ...levels], seat.level, steps) };
}

/** The keys that edit a name or, where there is none, seat a computer. */
export function seatKeys(
  { common }: Text,
  seat: Seat,
  levels: readonly Level[],
  change: (seat: Seat) => void,
): Binding[] {
  const edits = Object.keys(EDITS);
  const draft = seat.usual ? draftOf(seat.usual) : seat.draft;
  const edit: Binding = {
    keys: edits,
    label: isBlank(seat) ? undefined : ['←→', common.keys.edit],
    minor: true,
    run: (index) => change({ ...seat, usual: '', draft: EDITS[edits[index]](draft) }),
  };
  const kind: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', common.keys.kind],
    minor: true,
    run: (index) => change(nextKind(seat, levels, stepOf(index))),
  };
  return [...(isBlank(seat) && levels.length > 0 ? [kind] : []), ...(seat.level ? [] : [edit])];
}

export function aboutSeat(
  { common: { setup } }: Text,
  seat: Seat,
  levels: readonly Level[],
): string {
  if (seat.level) return setup.pickLevel;
  if (!isBlank(seat)) return seat.usual ? setup.editName : '';
  return levels.length > 0 ? setup.typeName : setup.typePerson;
}
