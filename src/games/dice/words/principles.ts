import { type Explanation, explanation, type PrincipleWords } from '../../../words/principles.ts';
import type { Words } from '../../../words/words.ts';
import { goesByUsual, type PrincipleId } from '../coach/principles.ts';
import type { Explained } from '../coach/teaching.ts';
import { isStraight } from '../rules/patterns.ts';
import type { Play } from '../rules/position.ts';
import { RULE_SETS, type Rules } from '../rules/rule-sets.ts';
import { boxRule, emptyCard, upperToCome } from '../rules/scorecard.ts';
import { boxName } from './boxes.ts';
import { reasonClause } from './reasons.ts';
import { diceWords } from './words.ts';

export function principleWords(text: Words, rules: Rules): Record<PrincipleId, PrincipleWords> {
  const { upperBonus, boxes } = RULE_SETS[rules];
  return diceWords(text).principles({
    bonus: upperBonus?.points ?? 0,
    needsOneMore: (upperBonus?.at ?? 0) > upperToCome(emptyCard(rules), 3),
    pairsAddUp: boxes.some(({ id }) => id === 'two-pairs'),
    hasPoker: boxes.some(({ id, pays }) => id === 'four-of-a-kind' && typeof pays === 'number'),
    hasShortStraight: boxes.some(
      (box) => isStraight(box) && box.needs?.type === 'inARow' && box.needs.count < 5,
    ),
  });
}

/** `move` names the `play`, as the start of a sentence. */
export function explanationOf(
  text: Words,
  rules: Rules,
  play: Play,
  explained: Explained,
  move: string,
): Explanation {
  const reason = reasonClause(text, rules, explained.reason);
  const said = explanation(text, principleWords(text, rules), explained, move, reason);
  if (explained.breaks || !goesByUsual(explained.follows) || !('box' in play)) return said;
  const { usual } = boxRule(rules, play.box);
  const usually = diceWords(text).coach.usually(boxName(text, rules, play.box), usual);
  return { ...said, why: `${said.why} ${usually}` };
}
