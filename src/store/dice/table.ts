import { isPerson } from '../../core/players.ts';
import { marked } from '../../core/record.ts';
import { isYahtzee } from '../../dice/boxes.ts';
import type { Advice } from '../../dice/coach.ts';
import { moveFor } from '../../dice/computer.ts';
import { formatMove, type Move } from '../../dice/moves.ts';
import { type DiceRecord, replayDice } from '../../dice/record.ts';
import { cardOf, isOver, play, seatOf, winnersOf } from '../../dice/rules.ts';
import { bestEntry } from '../../dice/scorecard.ts';
import { animate } from '../animation.ts';
import { keep, recorded } from '../saving.ts';
import { type DiceScreen, notify, type Store, textOf } from '../state.ts';

/** The dice table as a turn finds it: on the dice, or on the card once the rolls are spent. */
export function diceTable({
  file,
  record,
  game,
}: Pick<DiceScreen, 'file' | 'record' | 'game'>): DiceScreen {
  const box = game.rollsLeft === 0 ? bestEntry(cardOf(game), game.dice).box : undefined;
  return {
    name: 'dice',
    file,
    record,
    game,
    box,
    teen: false,
    hint: false,
    hurry: false,
    advice: undefined,
    outlook: undefined,
  };
}

export function isComputerAtDice({ record, game }: DiceScreen): boolean {
  return !isOver(game) && !isPerson(record.players[seatOf(game)]);
}

const withoutLastMove = (record: DiceRecord): DiceRecord => ({
  ...record,
  moves: record.moves.slice(0, -1),
});

export function makeMove(store: Store, move: Move): void {
  const screen = store.getState().screen as DiceScreen;
  const game = play(screen.game, move);
  if (typeof game === 'string') return notify(store, textOf(store).dice.refusals[game]);

  // A freeze names all the frozen dice, so it stands in for the one before.
  const replaces = move.type === 'freeze' && screen.record.moves.at(-1)?.startsWith('freeze');
  const before = replaces ? withoutLastMove(screen.record) : screen.record;
  const record = recorded(store, before, seatOf(screen.game), formatMove(move));
  if (move.type === 'freeze') return keep(store, { ...screen, record, game, box: undefined });

  const table = diceTable({ ...screen, record, game });
  keep(store, {
    ...table,
    outlook: screen.outlook,
    hurry: screen.hurry && isComputerAtDice(table),
  });
  if (move.type === 'roll' && !screen.hurry)
    animate(store, isYahtzee(game.dice) ? 'cheer' : 'roll');
  if (winnersOf(game).length > 0) animate(store, 'cheer');
}

export function applyAdvice(store: Store, { game, advice }: DiceScreen): void {
  const move = moveFor((advice as Advice).choices[0].play, game);
  makeMove(store, move);
  if (move.type === 'freeze') makeMove(store, { type: 'roll' });
}

export function undo(store: Store, screen: DiceScreen): void {
  const { box } = screen.game.turns[screen.game.turns.length - 1];
  const record = withoutLastMove(marked(screen.record, 'undo'));
  const { dice } = textOf(store);
  notify(store, dice.undone(dice.boxes[box]));
  keep(store, { ...diceTable({ ...screen, record, game: replayDice(record) }), box });
}
