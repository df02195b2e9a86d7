import { cycle } from '../../../core/lists.ts';
import { isPerson } from '../../../core/players.ts';
import { asSettings } from '../../../core/settings.ts';
import { type Binding, clicks, digits, type Press, stepOf, WHEEL } from '../../../store/binding.ts';
import { saveSettings } from '../../../store/disk.ts';
import { notify, openScreen, type Screen, type ScreenContext } from '../../../store/state.ts';
import { awaitingHint, hintKeys } from '../../../store/table/hints.ts';
import type { TableView } from '../../../store/table/spec.ts';
import type { Advice } from '../coach/advice.ts';
import { DISPLAY_OPTIONS, showsChances } from '../rules/options.ts';
import { parseMove, SLOTS } from '../rules/play.ts';
import { type BoxId, boxesIn } from '../rules/rule-sets.ts';
import { moveFor, type View } from '../rules/view.ts';
import { boxName } from '../words/boxes.ts';
import {
  advisedBox,
  type Cursor,
  type DiceContext,
  firstBox,
  type TypedNumber,
  withDigit,
} from './cursor.ts';

export const ROLL_KEYS = ['l', 'r', ' '];

/** The keys that roll and freeze. */
export function diceKeys({
  store,
  text,
  sight,
  local,
  set,
  play,
  refusal,
}: DiceContext): Binding[] {
  const { keys, notices } = text.dice;
  const { frozen } = sight.view;
  const { die, box, typed } = local;
  const cantFreeze = refusal({ type: 'freeze', slots: [] });
  const toDice = (slot = die): void =>
    set({ die: slot, box: undefined, typed: undefined, followsHint: false });
  const toggle = (slot: number): void =>
    play({
      type: 'freeze',
      slots: SLOTS.filter((each) => frozen.includes(each) !== (each === slot)),
    });

  function roll(): void {
    if (!typed) return play({ type: 'roll' });
    // Whoever types numbers and then rolls has taken them for freezing.
    toDice();
    notify(store, notices.backToDice);
  }

  function step(index: number): void {
    if (die === undefined) toDice(index === 0 ? SLOTS.length - 1 : 0);
    else toDice(box ? die : cycle(SLOTS, die, stepOf(index)));
  }

  const onDice: Binding[] = [
    { keys: digits(SLOTS.length), label: ['1-5', keys.freeze], refusal: cantFreeze, run: toggle },
    {
      keys: ['Enter'],
      label: ['Enter', keys.freezeChosen],
      minor: true,
      refusal: cantFreeze || (die === undefined && notices.noDie),
      run: () => die !== undefined && toggle(die),
    },
  ];
  const onCard: Binding[] = [
    {
      keys: ['Tab'],
      label: ['Tab', keys.dice],
      minor: true,
      refusal: cantFreeze,
      run: () => toDice(),
    },
  ];
  return [
    {
      keys: ROLL_KEYS,
      label: ['L', typed ? keys.dice : keys.roll],
      refusal: refusal({ type: 'roll' }),
      final: true,
      run: roll,
    },
    ...(box ? onCard : onDice),
    {
      keys: ['Left', 'Right'],
      label: box ? undefined : ['←→', keys.die],
      minor: true,
      refusal: cantFreeze,
      run: step,
    },
    { keys: clicks('die', SLOTS.length), refusal: cantFreeze, run: toggle },
  ];
}

/** The keys that choose a box and write it. */
export function cardKeys(at: DiceContext): Binding[] {
  const { store, text, sight, local, set, play, refusal } = at;
  const { keys, notices, refusals } = text.dice;
  const { view } = sight;
  const { box } = local;
  const boxes = boxesIn(view.rules);
  const unrolled = view.dice.length === 0 && refusals.rollFirst;

  // The cursor goes even to a box that is taken, so that Enter can't land in the one it was on.
  function choose(chosen: BoxId, typed?: TypedNumber): void {
    set({ box: chosen, typed, followsHint: false });
    if (typed?.number !== 1) notify(store, refusal({ type: 'write', box: chosen }) || '');
  }

  function type(digit: number, press: Press): void {
    const typed = withDigit(local.typed, digit, press.at, boxes.length);
    if (typed.number === 0) notify(store, notices.noSuchBox(boxes.length));
    else choose(boxes[typed.number - 1], typed);
  }

  const click: Binding = {
    keys: clicks('box', boxes.length),
    refusal: unrolled,
    run: (index) => (boxes[index] === box ? play({ type: 'write', box }) : choose(boxes[index])),
  };
  if (!box) {
    const toCard = (): void =>
      set({ box: advisedBox(local.advice) ?? firstBox(view), followsHint: false });
    return [
      {
        keys: ['Tab', 'Up', 'Down', ...WHEEL],
        label: ['Tab', keys.card],
        refusal: unrolled,
        run: toCard,
      },
      { keys: [...'06789'], refusal: unrolled || notices.onDice, run() {} },
      click,
    ];
  }
  const stops = boxes.filter((each) => each === box || view.offers.some((to) => to.box === each));
  return [
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: [`↑↓ 1-${boxes.length}`, keys.box],
      run: (index) => choose(cycle(stops, box, stepOf(index))),
    },
    { keys: ['0', ...digits(9)], run: type },
    {
      keys: ['Enter'],
      label: ['Enter', keys.write],
      refusal: local.followsHint && awaitingHint(at, local.advice),
      final: true,
      run: () => play({ type: 'write', box }),
    },
    click,
  ];
}

/** Takes back the last box that a person wrote, with all that computers have done since. */
export function undoKey({ store, text, save, sight, local, takeBack }: DiceContext): Binding {
  const { players, moves, changes = [] } = save.record;
  const { turns, dice, seat, rules, over } = sight.view;
  const { notices, refusals, keys } = text.dice;
  const turn = turns.findLastIndex((each) => isPerson(players[each.seat]));
  const writtenAt = (): number =>
    moves.flatMap((move, index) => (parseMove(move)?.type === 'write' ? index : []))[turn];

  function refusal(): string | false {
    if (over && !local.played) return refusals.gameOver;
    if (turn < 0 || (dice.length > 0 && isPerson(players[seat]))) return notices.nothingToUndo;
    return changes.some(({ after }) => after > writtenAt()) && notices.seatsChanged;
  }

  return {
    keys: ['u'],
    label: ['U', keys.undo],
    refusal: refusal(),
    run() {
      const { box } = turns[turn];
      const { outlook, toldOfBook } = local;
      notify(store, notices.undone(boxName(text, rules, box)));
      takeBack(moves.length - writtenAt(), { box, outlook, toldOfBook });
    },
  };
}

/** The smallest window has room for this many cards beside the dice. */
export const CARDS_IN_VIEW = 4;

export interface AllCardsState {
  readonly sight: TableView<View>;
  readonly chances: readonly number[] | undefined;
}

/** Every seat's card, with the whole window to itself. */
export const ALL_CARDS: Screen<AllCardsState> = { name: 'cards', closers: ['t'], keys: () => [] };

export function allCardsKeys({
  store,
  text,
  sight,
  local: { outlook },
}: ScreenContext<Pick<Cursor, 'outlook'>> & { sight: TableView<View> }): Binding[] {
  if (sight.players.length <= CARDS_IN_VIEW) return [];
  const shown = showsChances(store.getState().settings) && !sight.finished;
  const chances = shown && typeof outlook === 'object' ? outlook.chances : undefined;
  return [
    {
      keys: ['t'],
      label: ['T', text.dice.keys.allCards],
      run: () => openScreen(store, ALL_CARDS, { sight, chances }),
    },
  ];
}

/** The key that shows or hides each seat's chance of winning. */
export function chancesKey({ store, text }: Pick<DiceContext, 'store' | 'text'>): Binding {
  const { keys, notices } = text.dice;
  const chances = showsChances(store.getState().settings) ? 'off' : 'on';
  return {
    keys: ['c'],
    label: ['C', keys.chances],
    minor: true,
    run() {
      notify(store, notices.chances[chances]);
      saveSettings(store, asSettings(DISPLAY_OPTIONS, { chances }));
    },
  };
}

function coachKeys(at: DiceContext): Binding[] {
  const { text, sight, local, set, play } = at;
  function apply({ choices }: Advice): void {
    const move = moveFor(choices[0].play, sight.view);
    play(move);
    if (move.type === 'freeze') play({ type: 'roll' });
  }
  const box = advisedBox(local.advice) ?? (sight.view.rollsLeft > 0 ? undefined : local.box);
  const unrolled = sight.view.dice.length === 0 && text.dice.refusals.rollFirst;
  const follow = (): void => set({ box, typed: undefined, followsHint: true });
  return hintKeys(at, { blocked: unrolled, advice: local.advice, follow, apply });
}

export function tableKeys(at: DiceContext): Binding[] {
  const { finished, computersTurn } = at.sight;
  const always = [undoKey(at), ...allCardsKeys(at)];
  const over: Binding = { keys: ['l', 'Enter'], refusal: at.text.dice.refusals.gameOver, run() {} };
  if (finished) return [over, ...always];
  const own = computersTurn ? [] : [...diceKeys(at), ...cardKeys(at), ...coachKeys(at)];
  return [...own, ...always, ...(at.sight.past ? [] : [chancesKey(at)])];
}
