import { LANGUAGES } from '../../core/language.ts';
import { cycle } from '../../core/lists.ts';
import { type Level, levelOf } from '../../core/players.ts';
import type { Words } from '../../text/words.ts';
import { TEXTS } from '../../words/words.ts';
import { type Binding, stepOf } from '../binding.ts';
import type { Screen } from '../state.ts';
import { type Draft, draftOf, draftText, EDITS } from '../text-field.ts';

/** A seat that is being filled. */
export interface SeatDraft {
  readonly draft: Draft;
  /** The name used last time. Typing replaces it, and an editing key takes it up. */
  readonly usual: string;
  readonly level: Level | undefined;
}

const isUnnamed = (name: string): boolean =>
  LANGUAGES.some((lang) => name === TEXTS[lang].common.unnamed(Number(name.at(-1))));

export function seatFor(player = ''): SeatDraft {
  const level = levelOf(player.toLowerCase());
  return { draft: draftOf(''), usual: level || isUnnamed(player) ? '' : player, level };
}

export const nameIn = ({ draft, usual }: SeatDraft): string => draftText(draft).trim() || usual;

export const playerIn = (seat: SeatDraft): string =>
  seat.level ? `cpu:${seat.level}` : nameIn(seat);

export const isBlank = ({ draft, usual, level }: SeatDraft): boolean =>
  Boolean(level) || !(draftText(draft) || usual);

/** Whether a computer's name has been typed, which a seat for people can't take. */
export const posesAsComputer = (seat: SeatDraft): boolean => /^cpu\s*:/i.test(nameIn(seat));

export function typingIn(
  seat: SeatDraft | undefined,
  change: (seat: SeatDraft) => void,
): ReturnType<NonNullable<Screen['typing']>> {
  if (!seat || seat.level) return undefined;
  return { draft: seat.draft, change: (draft) => change({ ...seat, draft, usual: '' }) };
}

export function nextKind(seat: SeatDraft, levels: readonly Level[], steps: number): SeatDraft {
  return { ...seat, level: cycle([undefined, ...levels], seat.level, steps) };
}

/** The keys that edit a name or, where there is none, seat a computer. */
export function seatKeys(
  { common }: Words,
  seat: SeatDraft,
  levels: readonly Level[],
  change: (seat: SeatDraft) => void,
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
  { common: { setup } }: Words,
  seat: SeatDraft,
  levels: readonly Level[],
): string {
  if (seat.level) return setup.pickLevel;
  if (!isBlank(seat)) return seat.usual ? setup.editName : '';
  return levels.length > 0 ? setup.typeName : setup.typePerson;
}
