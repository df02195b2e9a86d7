import { listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { Goal } from '../coach/goals.ts';
import type { OtherKeep, Reason } from '../coach/reasons.ts';
import type { RulesId } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { boxName, spellFaces } from './boxes.ts';
import { diceWords } from './words.ts';

/** "42% of the time", or "1 time in 36" for a long shot. Only a certainty reads as "always". */
function howOften(text: Words, chance: number): string {
  const { always, percent, oneIn } = diceWords(text).howOften;
  if (chance > 1 - 1e-9) return always;
  if (chance >= 0.05) return percent(Math.min(99, Math.round(100 * chance)));
  return oneIn(Math.round(1 / chance));
}

function goalClause(text: Words, rulesId: RulesId, goal: Goal, other?: OtherKeep): string {
  const { reasons, wrote } = diceWords(text);
  const box = boxName(text, rulesId, goal.box);
  const { value: against = 0, keep = [] } = other ?? {};
  const shown = (value: number): string =>
    goal.type === 'sum' ? String(Math.round(value)) : `${Math.round(100 * value)}%`;
  // The other play's figure is given only where it can be read beside the first, and is lower.
  const isTelling = against >= 0.01 && goal.value >= 0.05 && shown(against) !== shown(goal.value);
  const versus = isTelling ? reasons.against(shown(against), spellFaces(keep)) : '';
  if (goal.type === 'sum') return reasons.sum(box, Math.round(goal.value)) + versus;
  const often = howOften(text, goal.value);
  if (goal.type === 'face') return reasons.face(box, goal.count, often) + versus;
  if (goal.type === 'fiveAlike') return reasons.fiveAlike(goal.bonus, often) + versus;
  const { fallback } = goal;
  if (versus || !fallback) return reasons.pattern(box, often) + versus;
  const second = boxName(text, rulesId, fallback.box);
  return (
    reasons.pattern(box, often) +
    reasons.fallback(fallback.points ? wrote(fallback.points, second) : second)
  );
}

/** A reason as the second half of a sentence, after the play and a colon. */
export function reasonClause(text: Words, rulesId: RulesId, reason: Reason): string {
  const { reasons } = diceWords(text);
  const name = (box: BoxId): string => boxName(text, rulesId, box);
  switch (reason.type) {
    case 'goal':
      return goalClause(text, rulesId, reason.goal, reason.against);
    case 'goodTry':
      return reasons.goodTry(listOf(reason.boxes.map(name), text.common.or));
    case 'needs':
      return reasons.needs(reason.points, howOften(text, reason.chance));
    case 'earnsBonus':
      return reasons.earnsBonus(reason.points);
    case 'towardBonus':
      return reasons.towardBonus(reason.count, reason.face);
    case 'savesForBonus':
      return reasons.savesForBonus(name(reason.box), reason.lacks);
    case 'wastes':
      return reasons.wastes(name(reason.box), reason.count, reason.face);
    case 'shortOfBonus':
      return reasons.shortOfBonus(reason.pays, name(reason.box), reason.total, reason.at);
    case 'paysMore':
      return reasons.paysMore(name(reason.box), reason.points);
    case 'canWait':
    case 'isFilled':
      return reasons[reason.type](name(reason.box), reasonClause(text, rulesId, reason.hope));
    case 'saves': {
      const saves = reasons.saves(name(reason.box), reason.pays, reason.usual);
      return reason.isCheap ? reasons.cheap(saves) : saves;
    }
    default:
      return 'box' in reason ? reasons[reason.type](name(reason.box)) : reasons[reason.type];
  }
}
