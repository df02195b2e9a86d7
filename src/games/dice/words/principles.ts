import { listOf } from '../../../words/format.ts';
import { type Explanation, explanation, type PrincipleWords } from '../../../words/principles.ts';
import type { Words } from '../../../words/words.ts';
import type { Goal } from '../coach/goals.ts';
import { addsDice, goesByUsual, isHard, type PrincipleId } from '../coach/principles.ts';
import type { OtherKeep, Reason } from '../coach/reasons.ts';
import type { Explained } from '../coach/teaching.ts';
import { upperWith } from '../rules/own-card.ts';
import { isFullHouse, isStraight, needsFiveAlike } from '../rules/patterns.ts';
import type { Play } from '../rules/position.ts';
import { type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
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

/** The kinds of hard box on a card. A family's may have one of no usual kind. */
function hardBoxes(text: Words, boxes: readonly BoxRule[]): string {
  const { hard } = diceWords(text);
  const kinds: [string, (box: BoxRule) => boolean][] = [
    [hard.straight, isStraight],
    [hard.fullHouse, isFullHouse],
    [hard.poker, ({ needs }) => needs?.type === 'alike' && needs.count === 4],
    [hard.fiveAlike, needsFiveAlike],
  ];
  const own = boxes.filter(isHard);
  if (!own.every((box) => kinds.some(([, isOfKind]) => isOfKind(box)))) return hard.any;
  const names = kinds.flatMap(([name, isOfKind]) => (own.some(isOfKind) ? name : []));
  return listOf(names, text.common.or);
}

export function principleWords(text: Words, rulesId: RulesId): Record<PrincipleId, PrincipleWords> {
  const { upperBonus, boxes, rolls, isTopDown, bestPlay } = rulesOf(rulesId);
  const words = diceWords(text).principles({
    bonus: upperBonus?.points ?? 0,
    needsOneMore: (upperBonus?.at ?? 0) > upperWith(rulesOf(rulesId), 3),
    pairsAddUp: boxes.some((box) => isFullHouse(box) && addsDice(box)),
    hard: hardBoxes(text, boxes),
    hasShortStraight: boxes.some(({ needs }) => needs?.type === 'inARow' && needs.count === 4),
    hasFourRolls: rolls === 4,
    ends: bestPlay && [boxName(text, rulesId, 'ones'), boxName(text, rulesId, 'sixes')],
  });
  if (!isTopDown) return words;
  const { ownFace, hardBox, mostAlike } = diceWords(text).fromTheTop;
  return {
    ...words,
    'open-box': ownFace,
    'hard-box': { ...words['hard-box'], more: hardBox },
    'most-alike': { ...words['most-alike'], more: mostAlike },
  };
}

/** `move` names the `play`, as the start of a sentence. */
export function explanationOf(
  text: Words,
  rulesId: RulesId,
  play: Play,
  explained: Explained,
  move: string,
): Explanation {
  const reason = reasonClause(text, rulesId, explained.reason);
  const said = explanation(text, principleWords(text, rulesId), explained, move, reason);
  const { breaks, follows, usual } = explained;
  if (breaks || !goesByUsual(follows) || !('box' in play) || usual === undefined) return said;
  const usually = diceWords(text).coach.usually(boxName(text, rulesId, play.box), usual);
  return { ...said, why: `${said.why} ${usually}` };
}
