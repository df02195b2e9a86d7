import { isFiveAlike } from '../../src/games/dice/rules/dice.ts';
import { showsChances } from '../../src/games/dice/rules/options.ts';
import { slotsFor } from '../../src/games/dice/rules/view.ts';
import type { AllCardsState } from '../../src/games/dice/table/keys.ts';
import { spellFaces } from '../../src/games/dice/words/boxes.ts';
import { targetChance } from '../../src/games/dice/words/hint.ts';
import { resultLines } from '../../src/games/dice/words/result.ts';
import { spokenCards, spokenChances, spokenLastTurn } from '../../src/games/dice/words/spoken.ts';
import { spokenRemark } from '../../src/games/dice/words/turn.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import type { Words } from '../../src/text/words.ts';
import { nameOf } from '../../src/words/format.ts';
import { spokenSeries } from '../../src/words/series.ts';
import type { Narration, Settings } from '../face.tsx';
import { advisedPlay, type DiceProps, tableRemarks } from './talk.ts';

function diceNews(text: Words, table: DiceProps): Narration['news'] {
  const { spoken, rollsLeft: left, ruleSets } = text.dice;
  const { view } = table.sight;
  const { die, box } = table.cursor;
  const { dice, frozen, rollsLeft, rules } = view;
  if (dice.length === 0) return [];
  const listed = (slots: readonly number[]): string =>
    slots.map((slot) => spoken.die(slot + 1, dice[slot])).join('; ') || text.common.none;
  const cheer = isFiveAlike(dice) ? ` ${ruleSets[rules].cheer.replaceAll(' ', '')}` : '';
  const advised = advisedPlay(table);
  return [
    `${spoken.dice(spellFaces(dice))} ${left(rollsLeft)}.${cheer}`,
    rollsLeft > 0 && spoken.frozen(listed(frozen)),
    die !== undefined && !box && spoken.chosen(listed([die])),
    advised && 'keep' in advised && spoken.marked(listed(slotsFor(advised.keep, view))),
  ];
}

function chanceNews(
  text: Words,
  { sight, cursor: { outlook, current } }: DiceProps,
): string | false {
  if (!current) return false;
  if (sight.view.target !== undefined)
    return `${text.dice.targetChance}: ${targetChance(text, outlook)}.`;
  return spokenChances(
    text,
    sight.players,
    typeof outlook === 'object' ? outlook.chances : undefined,
  );
}

export function narrateDice(text: Words, table: DiceProps, settings: Settings): Narration {
  const { view, players, finished, series } = table.sight;
  const { round, rounds, seat, target, dice, sudden } = view;
  const written = spokenLastTurn(text, players, view);
  const whole = spokenCards(text, players, view);
  if (finished) {
    const served = sudden && text.dice.spoken.dice(spellFaces(dice));
    const evening = series && spokenSeries(text, players, series);
    return { news: [written, served, ...resultLines(text, players, view), evening], whole };
  }
  const news = [
    written,
    `${text.dice.round(round, rounds)}. ${text.common.turnOf(nameOf(text, players[seat]))}.`,
    target !== undefined && `${text.dice.target}: ${target}.`,
    ...diceNews(text, table),
    ...tableRemarks(text, table, spellFaces).map((remark) => spokenRemark(text, remark)),
    showsChances(settings) && chanceNews(text, table),
  ];
  return { news, whole };
}

export function narrateAllCards({
  text,
  local: { sight, chances },
}: ScreenContext<AllCardsState>): Narration {
  const { players, view } = sight;
  return { news: [...spokenCards(text, players, view), spokenChances(text, players, chances)] };
}
