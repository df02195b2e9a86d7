import { listOf } from '../../../words/format.ts';
import { type Explanation, explanation, type PrincipleWords } from '../../../words/principles.ts';
import type { Words } from '../../../words/words.ts';
import { addsDice, goesByUsual, isHard, type PrincipleId } from '../coach/principles.ts';
import type { Explained } from '../coach/teaching.ts';
import { upperWith } from '../rules/own-card.ts';
import { isFullHouse, isStraight, needsFiveAlike } from '../rules/patterns.ts';
import type { Play } from '../rules/position.ts';
import { type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxRule } from '../rules/rules.ts';
import { boxName } from './boxes.ts';
import { reasonClause } from './reasons.ts';
import { diceWords } from './words.ts';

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
