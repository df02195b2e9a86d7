import { levelOf } from '../../../core/players.ts';
import { nameOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { isFiveAlike } from '../rules/dice.ts';
import { isLastTurn } from '../rules/position.ts';
import { rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { boxRule } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { bonusSentence, boxName, boxTerms, jokerFits } from './boxes.ts';
import { diceWords } from './words.ts';

/**
 * A paragraph beside the card. Remarks are listed with the most important first, and the last are
 * dropped if room is short.
 */
export interface Remark {
  readonly words: string;
  readonly tone?: 'coach' | 'urgent' | 'aside';
  /** With a figure, the remark is drawn as a row of a list, with the figure at its right. */
  readonly figure?: string;
  readonly unit?: string;
}

export function spokenRemark({ common }: Words, { words, tone, figure, unit }: Remark): string {
  if (tone === 'coach') return `${common.coach}: ${words}`;
  return figure ? `${words}: ${figure}${unit ? ` ${unit}` : ''}.` : words;
}

/** In the last round, what the seat to move has to score. */
export function needsRemarks(text: Words, view: View, name: string): Remark[] {
  const { needs } = view;
  if (needs === undefined) return [];
  const words = isLastTurn(view)
    ? diceWords(text).lastRound.toWin
    : diceWords(text).lastRound.toLead;
  return [{ words: words(name, needs), tone: 'urgent' }];
}

/** What the rules have to say about the dice on the table. */
export function ruleRemarks(text: Words, view: View): Remark[] {
  const { joker, served, offers, rulesId, card, dice } = view;
  const words = diceWords(text);
  const { boxes, joker: jokerRule } = rulesOf(rulesId);
  if (joker) return [{ words: words.joker[joker](jokerFits(text, rulesId)) }];
  const own = isFiveAlike(dice) && boxes.find(({ face }) => face === dice[0]);
  if (own && jokerRule && jokerRule.after in card.boxes)
    return [{ words: words.noJokerYet(boxName(text, rulesId, own.id)) }];
  const paying = offers.filter(({ points }) => points > 0).map(({ box }) => box);
  const premium = boxes.find((box) => box.served && paying.includes(box.id));
  return served && premium?.served
    ? [{ words: words.served(boxName(text, rulesId, premium.id), premium.served), tone: 'urgent' }]
    : [];
}

/** What writing a box would do, then what that box needs and pays. */
export function boxRemarks(text: Words, { rulesId, offers, card }: View, box: BoxId): Remark[] {
  const { prompts } = diceWords(text);
  const name = boxName(text, rulesId, box);
  const entry = offers.find((each) => each.box === box);
  const bonus = entry?.bonus ? ` ${prompts.plusBonus(entry.bonus)}` : '';
  const rule = boxRule(rulesId, box);
  const lacks = rule.face && bonusSentence(text, card);
  return [
    { words: entry ? prompts.write(entry.points, name) + bonus : prompts.box },
    { words: diceWords(text).terms.sentence(name, boxTerms(text, rulesId, rule)) },
    ...(lacks ? [{ words: lacks, tone: 'aside' } as const] : []),
  ];
}

/** What a person can do now, with the cursor on `box` or on the dice. */
export function promptRemarks(text: Words, view: View, box: BoxId | undefined): Remark[] {
  const { prompts } = diceWords(text);
  if (view.dice.length === 0) return [{ words: prompts.roll }];
  if (!box) return [{ words: prompts.freeze }];
  const others: Remark[] = view.offers.length > 1 ? [{ words: prompts.other, tone: 'aside' }] : [];
  return [...boxRemarks(text, view, box), ...others];
}

/**
 * The chances assume good play, which overrates an easy or normal computer, so the table says so.
 */
export function chanceRemarks(text: Words, players: readonly string[]): Remark[] {
  const weakest = ['easy', 'normal'].find((level) =>
    players.some((each) => levelOf(each) === level),
  );
  const words = weakest && diceWords(text).supposed(nameOf(text, `cpu:${weakest}`));
  return words ? [{ words, tone: 'aside' }] : [];
}
