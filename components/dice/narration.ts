import type { Settings } from '../../src/core/settings.ts';
import { isFiveAlike } from '../../src/games/dice/rules/dice.ts';
import { slotsFor, type View } from '../../src/games/dice/rules/view.ts';
import { type AllCardsState, showsChances } from '../../src/games/dice/table/scorecard-keys.ts';
import { ruleSetWords, spellFaces } from '../../src/games/dice/words/boxes.ts';
import { studyWords, targetChance } from '../../src/games/dice/words/hint.ts';
import { resultLines } from '../../src/games/dice/words/result.ts';
import {
  spokenCards,
  spokenChances,
  spokenLatestTurns,
} from '../../src/games/dice/words/spoken.ts';
import { chanceRemarks, type Remark, spokenRemark } from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { spokenSeries } from '../../src/words/series.ts';
import type { Words } from '../../src/words/words.ts';
import type { Narration } from '../renderer.tsx';
import { whoseTurn } from '../turn.ts';
import { advisedPlay, type DiceProps, resultRemarks, tableRemarks } from './remarks.ts';

export function markedNews(text: Words, props: DiceProps): string | false {
  const { view } = props.table;
  const advised = advisedPlay(props);
  if (!advised || 'box' in advised) return false;
  return diceWords(text).spoken.marked(spokenSlots(text, view, slotsFor(advised.keep, view)));
}

function diceNews(text: Words, props: DiceProps): Narration['news'] {
  const { spoken, rollsLeft: left } = diceWords(text);
  const { view } = props.table;
  const { die, box } = props.cursor;
  const { dice, frozen, rollsLeft, rulesId } = view;
  if (dice.length === 0) return [];
  const cheer = isFiveAlike(dice)
    ? ` ${ruleSetWords(text, rulesId).cheer.replaceAll(' ', '')}`
    : '';
  return [
    `${spoken.dice(spellFaces(dice))} ${left(rollsLeft)}.${cheer}`,
    rollsLeft > 0 && spoken.frozen(spokenSlots(text, view, frozen)),
    die !== undefined && !box && spoken.chosen(spokenSlots(text, view, [die])),
    markedNews(text, props),
  ];
}

export function chanceNews(
  text: Words,
  { table, cursor: { outlook, current } }: DiceProps,
): string | false {
  if (!current) return false;
  if (table.view.target !== undefined)
    return `${diceWords(text).targetChance}: ${targetChance(text, table, outlook)}.`;
  return spokenChances(
    text,
    table.players,
    typeof outlook === 'object' ? outlook.chances : undefined,
  );
}

/** Narrates a game or a pad. `turnNews` is read after the line that says whose turn it is. */
export function narrateBoard(
  text: Words,
  table: TableView<View>,
  turnNews: Narration['news'],
  afterResult: readonly Remark[] = [],
): Narration {
  const { view, players, finished, series } = table;
  const { round, rounds, dice, sudden } = view;
  const words = diceWords(text);
  const written = spokenLatestTurns(text, players, view);
  const whole = spokenCards(text, players, view);
  if (finished) {
    const served = sudden && words.spoken.dice(spellFaces(dice));
    const evening = series && spokenSeries(text, series);
    return {
      news: [
        ...written,
        served,
        ...resultLines(text, table, view),
        ...afterResult.map(({ words }) => words),
        evening,
      ],
      whole,
    };
  }
  const turn = `${words.round(round, rounds)}. ${whoseTurn(text, table)}.`;
  // Every change is read out, so the progress goes in large steps.
  return { news: [...written, turn, ...turnNews, studyWords(text, table, 25)], whole };
}

export function narrateDice(text: Words, props: DiceProps, settings: Settings): Narration {
  const { target } = props.table.view;
  return narrateBoard(
    text,
    props.table,
    [
      target !== undefined && `${diceWords(text).target}: ${target}.`,
      ...diceNews(text, props),
      ...tableRemarks(text, props, spellFaces).map((remark) => spokenRemark(text, remark)),
      ...(showsChances(settings, props.table)
        ? [
            chanceNews(text, props),
            ...chanceRemarks(text, props.table.players).map(({ words }) => words),
          ]
        : []),
    ],
    resultRemarks(text, props),
  );
}

export function narrateAllCards({ text, local }: ScreenContext<AllCardsState>): Narration {
  const { table, chances } = local.now();
  const { players, view } = table;
  return { news: [...spokenCards(text, players, view), spokenChances(text, players, chances)] };
}

/** Some dice by their places and faces. */
function spokenSlots(text: Words, { dice }: View, slots: readonly number[]): string {
  const { die } = diceWords(text).spoken;
  return slots.map((slot) => die(slot + 1, dice[slot])).join('; ') || text.common.none;
}
