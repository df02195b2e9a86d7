import { replay } from '../../core/record.ts';
import { type Save, summarizeSave } from '../../core/save.ts';
import { DICE_PAD } from '../../dice/pad.ts';
import { upperBonus, yahtzeeBonus } from '../../dice/scorecard.ts';
import { viewBoard } from '../../dice/view.ts';
import { resultLines } from '../../text/dice/verdict.ts';
import { cardsTable } from '../../text/dice-pad.ts';
import { reviewHeading } from '../../text/history.ts';
import { type Report, summaryJson } from '../report.ts';

/** A pad has no decisions to judge, so its review is the result and the cards. */
export function reviewDicePad(save: Save): Report {
  const { record } = save;
  const summary = summarizeSave(save);
  const view = viewBoard(replay(DICE_PAD, record).state);
  const json = summaryJson(summary);
  const players = view.cards.map((card, seat) => ({
    ...json.players[seat],
    boxes: card.boxes,
    upperBonus: upperBonus(card),
    yahtzeeBonus: yahtzeeBonus(card),
  }));
  return {
    json: { ...json, players },
    lines: (text) => [
      reviewHeading(text, summary),
      ...(view.over ? [resultLines(text, record.players, view).join(' ')] : []),
      '',
      ...cardsTable(text, record.players, view),
    ],
  };
}
