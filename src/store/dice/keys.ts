import { cycle } from '../../core/lists.ts';
import { isPerson } from '../../core/players.ts';
import { BOXES, type Box } from '../../dice/boxes.ts';
import { type Move, SLOTS } from '../../dice/moves.ts';
import { cardOf, isOver, play } from '../../dice/rules.ts';
import { bestEntry, legalEntries } from '../../dice/scorecard.ts';
import { type Binding, clicks, digits, stepOf } from '../binding.ts';
import { type DiceScreen, notify, type Store, textOf, update, visit } from '../state.ts';
import { coachKeys, rematchKey } from '../tables.ts';
import { applyAdvice, isComputerAtDice, makeMove, undo } from './table.ts';

function undoKey(store: Store, screen: DiceScreen): Binding {
  const { game, record } = screen;
  const last = game.turns.at(-1);
  const justWritten = last && game.dice.length === 0 && isPerson(record.players[last.seat]);
  const refusal = !justWritten && textOf(store).dice.nothingToUndo;
  return { keys: ['u'], label: ['U', 'undo'], refusal, run: () => undo(store, screen) };
}

function playingKeys(store: Store, screen: DiceScreen): Binding[] {
  const { game, box, teen } = screen;
  const words = textOf(store).dice;
  const refusalOf = (move: Move): string | false => {
    const result = play(game, move);
    return typeof result === 'string' && words.refusals[result];
  };
  const unrolled = game.dice.length === 0 && words.refusals.rollFirst;
  const frozenFast = refusalOf({ type: 'freeze', slots: [] });
  const onDice = unrolled || (!box && words.onDice);

  const toggle = (slot: number): void =>
    makeMove(store, {
      type: 'freeze',
      slots: SLOTS.filter((each) => game.frozen.includes(each) !== (each === slot)),
    });
  // The cursor goes even to a box that is taken, so that Enter can't land in the one it was on.
  const choose = (chosen: Box, teen = false): void => {
    update<DiceScreen>(store, { box: chosen, teen });
    if (!teen) notify(store, refusalOf({ type: 'write', box: chosen }) || '');
  };
  const toCard = (): void => choose(bestEntry(cardOf(game), game.dice).box);
  const step = (steps: number): void => {
    const legal = legalEntries(cardOf(game), game.dice).map((entry) => entry.box);
    const stops = BOXES.filter((each) => each === box || legal.includes(each));
    if (box) choose(cycle(stops, box, steps));
    else toCard();
  };
  const type = (digit: number): void => {
    if (teen && digit <= 3) choose(BOXES[9 + digit]);
    else if (digit === 0) notify(store, words.noSuchBox);
    else choose(BOXES[digit - 1], digit === 1);
  };
  const write = (): void => makeMove(store, { type: 'write', box: box as Box });

  return [
    {
      keys: ['l', 'r', ' '],
      label: ['L', 'roll'],
      refusal: refusalOf({ type: 'roll' }),
      run: () => makeMove(store, { type: 'roll' }),
    },
    {
      keys: box ? [] : digits(5),
      label: ['1-5', 'freeze'],
      refusal: frozenFast || (box && words.onDice),
      run: toggle,
    },
    {
      keys: ['Up', 'Down'],
      label: ['↑↓ 1-13', 'box'],
      refusal: onDice,
      run: (index) => step(stepOf(index)),
    },
    { keys: ['Up', 'Down'], refusal: unrolled, run: toCard },
    { keys: ['0', ...digits(9)], refusal: onDice, run: type },
    { keys: ['Enter'], label: ['Enter', 'write'], refusal: onDice, run: write },
    box
      ? {
          keys: ['Tab'],
          label: ['Tab', 'dice'],
          minor: true,
          refusal: frozenFast,
          run: () => update<DiceScreen>(store, { box: undefined, teen: false }),
        }
      : { keys: ['Tab'], label: ['Tab', 'scorecard'], refusal: unrolled, run: toCard },
    ...coachKeys(store, screen, unrolled, () => applyAdvice(store, screen)),
    undoKey(store, screen),
    { keys: clicks('die', 5), refusal: frozenFast, run: toggle },
    {
      keys: clicks('box', BOXES.length),
      refusal: unrolled,
      run: (index) => (BOXES[index] === box ? write() : choose(BOXES[index])),
    },
  ];
}

export function diceKeys(store: Store, screen: DiceScreen): Binding[] {
  if (isComputerAtDice(screen)) return [undoKey(store, screen)];
  if (!isOver(screen.game)) return playingKeys(store, screen);
  const { file, record, game } = screen;
  return [
    rematchKey(store, screen),
    {
      keys: ['a'],
      label: ['A', 'review'],
      run: () => visit(store, { name: 'review', file, record, game, seat: 0, reviews: undefined }),
    },
    { keys: ['u', 'l', 'Enter'], refusal: textOf(store).dice.refusals.gameOver, run() {} },
  ];
}
