import type { TableView } from '../../../live/table-view.ts';
import { listOf, namesOf, tabulate } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import type { Mend } from '../pad/moves.ts';
import { type PadView, playPad, possibleScores } from '../pad/rules.ts';
import { isOver, winningSeats } from '../rules/play.ts';
import { paysServed, type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { type Scorecard, upperBonus, yahtzeeBonus } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { boxName, scoreWords } from './boxes.ts';
import { diceWords } from './words.ts';

/** `0, 4, 8, 12, 16 or 20`, with a long stretch as `5–30`. */
export function pointsTaken(text: Words, card: Scorecard, box: BoxId): string {
  const all = new Set(possibleScores(card, box).map(({ points }) => points));
  const stretches: number[][] = [];
  for (const points of [...all].sort((a, b) => a - b)) {
    if (all.has(points - 1)) stretches.at(-1)?.push(points);
    else stretches.push([points]);
  }
  const items = stretches.flatMap((each) =>
    each.length > 2 ? `${each[0]}–${each.at(-1)}` : each.map(String),
  );
  return listOf(items, text.common.or);
}

export function impossiblePoints(text: Words, card: Scorecard, box: BoxId, points: number): string {
  const name = boxName(text, card.rulesId, box);
  return diceWords(text).pad.notices.impossible(name, points, pointsTaken(text, card, box));
}

/** A row for each box and each bonus: its name, and what every card has there. */
export function cardCells(text: Words, { cards, rulesId }: View): string[][] {
  const { boxes, upperBonus: upper, yahtzeeBonus: extra } = rulesOf(rulesId);
  const row = (label: string, cell: (card: Scorecard) => number | undefined): string[] => [
    label,
    ...cards.map((card) => String(cell(card) ?? '·')),
  ];
  return [
    ...boxes.map(({ id }) => row(boxName(text, rulesId, id), (card) => card.boxes[id])),
    ...(upper ? [row(diceWords(text).bonus.row(upper.points, upper.at), upperBonus)] : []),
    ...(extra ? [row(diceWords(text).yahtzeeBonus, yahtzeeBonus)] : []),
  ];
}

/** Every card in plain lines. */
export function cardsGrid(text: Words, players: readonly string[], view: View): string[] {
  const rows = [
    ['', ...namesOf(text, players)],
    ...cardCells(text, view),
    [text.common.total, ...view.totals.map(String)],
  ];
  return tabulate(rows, `l${'r'.repeat(players.length)}`);
}

export function padHelp(text: Words, rulesId: RulesId): HelpPage[] {
  const { help } = diceWords(text).pad;
  const { yahtzeeBonus, joker } = rulesOf(rulesId);
  const lines = [
    ...help.dice,
    paysServed(rulesId) && help.served,
    '',
    ...help.points,
    yahtzeeBonus !== undefined && help.bonus,
    joker !== undefined && help.joker,
    help.fixed,
  ];
  return [{ title: help.title, lines: lines.filter((line) => line !== false) }, help.changes];
}

/** What a mend would do besides changing its own box. */
export function mendEffects(
  text: Words,
  { view, players, finished }: TableView<PadView>,
  move: Mend,
): string[] {
  const { effects } = diceWords(text).pad;
  const after = playPad(view, move);
  if (typeof after === 'string') return [];
  const later = view.turns.filter(({ seat, box }) => seat === move.seat && box !== move.box);
  const changed = later.flatMap((was) => {
    const now = after.turns.find(({ seat, box }) => seat === was.seat && box === was.box);
    const name = boxName(text, view.rulesId, was.box);
    if (!now) return effects.impossible(scoreWords(text, view.rulesId, was));
    if (now.points !== was.points) return effects.points(name, now.points);
    return now.bonus === was.bonus
      ? []
      : now.bonus > 0
        ? effects.earnsBonus(name)
        : effects.losesBonus(name);
  });
  if (!isOver(after)) return finished ? [...changed, text.common.unfinishedAgain] : changed;
  const winners = winningSeats(after);
  if (!finished || winners.join() === view.winners.join()) return changed;
  return [
    ...changed,
    effects.wins(
      listOf(
        winners.map((seat) => players[seat]),
        text.common.and,
      ),
      winners.length,
    ),
  ];
}
