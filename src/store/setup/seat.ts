import { LANGUAGES } from '../../core/language.ts';
import { cycle } from '../../core/lists.ts';
import { cleanName, type Level, levelOf } from '../../core/players.ts';
import type { OwnSettings } from '../../core/settings.ts';
import { printable } from '../../core/text.ts';
import { type Words, wordsIn } from '../../words/words.ts';
import { type Binding, stepOf } from '../binding.ts';
import { notify, type Store, wordsOf } from '../state.ts';
import { type Draft, draftOf, draftText, editKeys, type TextField } from '../text-field.ts';

/** A seat that is being filled. */
export interface SeatDraft {
  readonly draft: Draft;
  /** The name used last time. Typing replaces it, and an editing key starts from it. */
  readonly usual: string;
  readonly level: Level | undefined;
  /** The settings that have been changed beside the name. */
  readonly own: OwnSettings;
  /** The seat's player before this edit, in a game that is under way or has just ended. */
  readonly was?: string;
  /** They have left a pad. */
  readonly dropped?: boolean;
  /** A guest has the seat, so its name and its settings aren't the host's to change. */
  readonly isGuest?: boolean;
}

/** Whether it is a default name, such as "Player 2", in any language. */
function isUnnamed(name: string): boolean {
  const number = Number(/\d$/.exec(name)?.[0]);
  return number >= 0 && LANGUAGES.some((lang) => name === wordsIn(lang).common.unnamed(number));
}

export function seatFor(player = ''): SeatDraft {
  const level = levelOf(player.toLowerCase());
  return { draft: draftOf(''), usual: level || isUnnamed(player) ? '' : player, level, own: {} };
}

export const nameIn = ({ draft, usual }: SeatDraft): string => draftText(draft).trim() || usual;

/** A computer that is left as it was keeps its number. */
export function playerIn(seat: SeatDraft): string {
  const { level, was = '' } = seat;
  if (!level) return nameIn(seat);
  return level === levelOf(was) ? was : `cpu:${level}`;
}

export const isBlank = ({ draft, usual, level }: SeatDraft): boolean =>
  Boolean(level) || !(draftText(draft) || usual);

/** Whether a computer's name has been typed, which a seat for people can't take. */
export const posesAsComputer = (seat: SeatDraft): boolean =>
  !seat.level && /^cpu\s*:/i.test(nameIn(seat));

const visibleLength = (text: string): number =>
  printable(text).normalize().replace(/\s+/g, '').length;

/** Whether a name had no room for all that was typed. */
export const isCutShort = (typed: string, kept: string): boolean =>
  visibleLength(kept) !== visibleLength(typed);

/**
 * The field for a person's name. It takes as much of a text as the name has room for. Typing in a
 * computer's seat gives it to a person.
 */
export function nameField(
  store: Store,
  seat: SeatDraft | undefined,
  change: (seat: SeatDraft) => void,
): TextField | undefined {
  if (!seat) return undefined;
  const { before, after } = seat.draft;
  return {
    draft: seat.draft,
    type(text) {
      const kept = cleanName(before + text, after);
      change({ ...seat, level: undefined, usual: '', draft: { before: kept, after } });
      if (isCutShort(before + text, kept)) notify(store, wordsOf(store).common.setup.nameFull);
    },
  };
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
  const draft = seat.usual ? draftOf(seat.usual) : seat.draft;
  const edit: Binding = {
    ...editKeys(draft, (edited) => change({ ...seat, usual: '', draft: edited })),
    label: isBlank(seat) ? undefined : ['←→', common.keys.edit],
    click: 'Left',
    minor: true,
  };
  const kind: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', common.keys.kind],
    click: 'Right',
    minor: true,
    run: (index) => change(nextKind(seat, levels, stepOf(index))),
  };
  return [...(isBlank(seat) && levels.length > 0 ? [kind] : []), ...(seat.level ? [] : [edit])];
}
