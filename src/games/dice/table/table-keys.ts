import { cycle } from '../../../core/lists.ts';
import { isPerson } from '../../../core/players.ts';
import { asSettings } from '../../../core/settings.ts';
import { type Binding, clicks, digits, stepOf, WHEEL } from '../../../store/binding.ts';
import { saveSettings } from '../../../store/disk.ts';
import { notify } from '../../../store/state.ts';
import { awaitingHint, hintKeys, undoKey } from '../../../store/table/shared-keys.ts';
import type { Advice } from '../coach/advice.ts';
import { OPTIONS } from '../rules/options.ts';
import { SLOTS, withDieToggled } from '../rules/play.ts';
import { boxesIn } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { moveFor } from '../rules/view.ts';
import { boxName } from '../words/boxes.ts';
import { offeredTarget } from '../words/result.ts';
import { diceWords } from '../words/words.ts';
import { advisedBox, type DiceContext, startingBox, type TypedNumber } from './cursor.ts';
import { allCardsKeys, boxKeys, chancesKey } from './scorecard-keys.ts';

export const ROLL_KEYS = ['l', 'r', ' '];

/** The keys that roll and freeze. */
function diceKeys({ store, text, table, cursor, set, play, refusal }: DiceContext): Binding[] {
  const { keys, notices } = diceWords(text);
  const { frozen } = table.view;
  const { die, box, typed } = cursor;
  const cantFreeze = refusal({ type: 'freeze', slots: [] });
  const toDice = (slot = die): void =>
    set({ die: slot, box: undefined, typed: undefined, followsHint: false });
  const toggle = (slot: number): void =>
    play({ type: 'freeze', slots: withDieToggled(frozen, slot) });

  function roll(): void {
    if (!typed) return play({ type: 'roll' });
    // Someone who types digits on the card and then rolls probably meant to freeze dice. So go back
    // to the dice without rolling.
    toDice();
    notify(store, notices.backToDice);
  }

  function step(index: number): void {
    if (die === undefined) toDice(index === 0 ? SLOTS.length - 1 : 0);
    else toDice(box ? die : cycle(SLOTS, die, stepOf(index)));
  }

  const onDice: Binding[] = [
    {
      keys: digits(SLOTS.length),
      label: ['1-5', keys.freeze],
      click: false,
      refusal: cantFreeze,
      run: toggle,
    },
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
      click: 'Right',
      minor: true,
      refusal: cantFreeze,
      run: step,
    },
    {
      keys: clicks('die', SLOTS.length),
      refusal: cantFreeze,
      run: toggle,
    },
  ];
}

/** The keys that choose a box and write it. */
function cardKeys(context: DiceContext): Binding[] {
  const { store, text, table, cursor, set, play, refusal } = context;
  const { keys, notices, refusals } = diceWords(text);
  const { view } = table;
  const { box } = cursor;
  const boxes = boxesIn(view.rulesId);
  const unrolled = view.dice.length === 0 && refusals.rollFirst;

  // The cursor goes even to a box that is taken. If it stayed put, Enter would write the wrong box.
  function choose(chosen: BoxId, typed?: TypedNumber): void {
    set({ box: chosen, typed, followsHint: false });
    // A 1 may be the start of 10 or more, so it is too soon to complain.
    if (typed?.number !== 1) notify(store, refusal({ type: 'write', box: chosen }) || '');
  }

  const click: Binding = {
    keys: clicks('box', boxes.length),
    refusal: unrolled,
    run: (index) => (boxes[index] === box ? play({ type: 'write', box }) : choose(boxes[index])),
  };
  if (!box) {
    const toCard = (): void =>
      set({ box: advisedBox(cursor.advice) ?? startingBox(view), followsHint: false });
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
  const allowed = view.offers.map((offer) => offer.box);
  const { arrows, numbers } = boxKeys(context, box, allowed, choose);
  const write: Binding = {
    keys: ['Enter'],
    label: ['Enter', keys.write],
    refusal:
      refusal({ type: 'write', box }) ||
      (cursor.followsHint && awaitingHint(context, cursor.advice)),
    final: true,
    run: () => play({ type: 'write', box }),
  };
  return [arrows, numbers, write, click];
}

function undoBoxKey(context: DiceContext): Binding {
  const { text, table } = context;
  const { keys, notices } = diceWords(text);
  const { turns, rulesId } = table.view;
  const box = turns.findLast(({ seat }) => isPerson(table.players[seat]))?.box;
  return undoKey(context, keys.undo, box ? notices.undone(boxName(text, rulesId, box)) : '');
}

function coachKeys(context: DiceContext): Binding[] {
  const { text, table, cursor, set, play } = context;
  function apply({ choices }: Advice): void {
    const move = moveFor(choices[0].play, table.view);
    play(move);
    if (move.type === 'freeze') play({ type: 'roll' });
  }
  const box = advisedBox(cursor.advice) ?? (table.view.rollsLeft > 0 ? undefined : cursor.box);
  const unrolled = table.view.dice.length === 0 && diceWords(text).refusals.rollFirst;
  const follow = (): void => set({ box, typed: undefined, followsHint: true });
  return hintKeys(context, { blocked: unrolled, advice: cursor.advice, follow, apply });
}

/** Starts a game against a target that fits the score, and makes that the player's usual one. */
function fittingTargetKeys({ store, text, table, rematch }: DiceContext): Binding[] {
  const target = offeredTarget(table);
  if (!target || !rematch) return [];
  const run = (): void => {
    saveSettings(store, asSettings(OPTIONS, { target }));
    rematch({ target });
  };
  return [
    { keys: ['t', 'Right'], label: ['T', diceWords(text).keys.fittingTarget], final: true, run },
  ];
}

export function tableKeys(context: DiceContext): Binding[] {
  const { text, table, ownTurn, past } = context;
  const always = [undoBoxKey(context), ...allCardsKeys(context)];
  const over: Binding = {
    keys: ['l', 'Enter'],
    refusal: diceWords(text).refusals.gameOver,
    run() {},
  };
  if (table.finished) return [over, ...fittingTargetKeys(context), ...always];
  const own = ownTurn ? [...diceKeys(context), ...cardKeys(context), ...coachKeys(context)] : [];
  return [...own, ...always, ...(past ? [] : [chancesKey(context)])];
}
