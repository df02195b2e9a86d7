import { cycle } from '../core/lists.ts';
import { isPerson, type Level, levelOf } from '../core/players.ts';
import { marked } from '../core/record.ts';
import { BOXES, type Box, isYahtzee } from '../dice/boxes.ts';
import { type Advice, positionOf } from '../dice/coach.ts';
import { moveFor, PLAIN_PLAYERS } from '../dice/computer.ts';
import { formatMove, type Move, SLOTS } from '../dice/moves.ts';
import { replayDice } from '../dice/record.ts';
import { cardOf, type Game, isOver, play, seatOf, winnersOf } from '../dice/rules.ts';
import { bestBox, legalEntries } from '../dice/scorecard.ts';
import type { Play } from '../dice/solver/turn.ts';
import { animate } from './animation.ts';
import { type Binding, type Chore, clicks, digits, stepOf } from './binding.ts';
import { diceTable } from './games.ts';
import { keep } from './saving.ts';
import { type DiceScreen, notify, type State, type Store, textOf, update, visit } from './state.ts';
import { coachKeys, pauseOf, rematchKey } from './table.ts';

export function isComputerAtDice({ record, game }: DiceScreen): boolean {
  return !isOver(game) && !isPerson(record.players[seatOf(game)]);
}

function makeMove(store: Store, move: Move): void {
  const { screen, settings } = store.getState() as State & { screen: DiceScreen };
  const game = play(screen.game, move);
  if (typeof game === 'string') return notify(store, textOf(store).dice.refusals[game]);

  // A freeze names all the frozen dice, so it stands in for the one before.
  const replaces = move.type === 'freeze' && screen.record.moves.at(-1)?.startsWith('freeze');
  const moves = [...screen.record.moves.slice(0, replaces ? -1 : undefined), formatMove(move)];
  const coached = settings.coach && !isComputerAtDice(screen);
  const record = { ...(coached ? marked(screen.record, 'hint') : screen.record), moves };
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

function applyAdvice(store: Store, { game, advice }: DiceScreen): void {
  const move = moveFor((advice as Advice).choices[0].play, game);
  makeMove(store, move);
  if (move.type === 'freeze') makeMove(store, { type: 'roll' });
}

function undo(store: Store, screen: DiceScreen): void {
  const { box } = screen.game.turns[screen.game.turns.length - 1];
  const record = { ...marked(screen.record, 'undo'), moves: screen.record.moves.slice(0, -1) };
  const { dice } = textOf(store);
  notify(store, dice.undone(dice.boxes[box]));
  keep(store, { ...diceTable({ ...screen, record, game: replayDice(record) }), box });
}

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
  const toCard = (): void => choose(bestBox(cardOf(game), game.dice));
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

async function computerPlay(
  store: Store,
  game: Game,
  player: string,
  signal: AbortSignal,
): Promise<Play> {
  if (game.dice.length === 0) return { keep: [] };
  const level = levelOf(player) as Level;
  if (level !== 'hard') return PLAIN_PLAYERS[level](positionOf(game));
  return store
    .getState()
    .world.think('dicePlay', positionOf(game), signal)
    .catch(() => {
      notify(store, textOf(store).common.standIn);
      return PLAIN_PLAYERS.normal(positionOf(game));
    });
}

export function diceChore(store: Store, screen: DiceScreen): Chore | undefined {
  const { world } = store.getState();
  const { file, record, game, advice, hurry } = screen;
  const position = `${file} ${game.turns.length} ${game.rollsLeft}`;
  if (isComputerAtDice(screen)) {
    return {
      id: `computer ${position} ${game.frozen} ${hurry}`,
      async run(signal) {
        const thought = computerPlay(store, game, record.players[seatOf(game)], signal);
        const [chosen] = await Promise.all([thought, world.wait(pauseOf(screen), signal)]);
        makeMove(store, moveFor(chosen, game));
      },
    };
  }
  if (isOver(game) || advice) return undefined;
  return {
    id: `advice ${position}`,
    run: (signal) =>
      world.think('diceAdvice', positionOf(game), signal).then(
        (advice) => update<DiceScreen>(store, { advice, outlook: advice }),
        () => update<DiceScreen>(store, { advice: 'failed', outlook: undefined }),
      ),
  };
}
