// What the coach teaches with a play: the principle that it follows or breaks, and its reason.

import { type Teaching, teachingAgainst, teachingOf } from '../../../core/principle.ts';
import { isSamePlay, type Play, type Position } from '../rules/position.ts';
import { usualIn } from '../rules/rule-sets.ts';
import { boxRule } from '../rules/scorecard.ts';
import { type Choice, findChoice, gradeChance, gradePoints } from './choices.ts';
import {
  addsDice,
  type PrincipleId,
  principleInSpirit,
  principlesFor,
  pupilPlay,
  type Situation,
} from './principles.ts';
import { explain, type Reason } from './reasons.ts';
import type { Solver } from './solver/solver.ts';

export interface Explained extends Teaching<PrincipleId> {
  readonly reason: Reason;
  /** The usual score of the box that the play writes, if it writes one. */
  readonly usual?: number;
}

/** A play that settles the game, or has no alternative, needs no principle. */
const PLAIN: readonly Reason['type'][] = ['wins', 'onlyBox', 'hopeless'];

const isAsGood = (better: Choice, other: Choice): boolean =>
  gradeChance(better.chance - other.chance) === 'best' &&
  gradePoints(better.expected - other.expected) === 'best';

function teachingFor(position: Situation, play: Play): Teaching<PrincipleId> {
  return teachingOf(principlesFor(position.card.rulesId), position, (each) =>
    isSamePlay(each, play),
  );
}

function teachingForBest(position: Situation, play: Play, reason: Reason): Teaching<PrincipleId> {
  const { follows, breaks } = teachingFor(position, play);
  const spirit = principleInSpirit(position, play);
  const inSpirit = principlesFor(position.card.rulesId).find(({ id }) => id === spirit)?.id;
  // "Where a bad roll loses least" would be untrue of a box that gives up points in order to win.
  const isToWin = reason.type === 'keepToWin' || reason.type === 'surePoints';
  const named = isToWin ? undefined : inSpirit;
  // A principle that is kept in spirit isn't broken.
  if (breaks && breaks === inSpirit) return { follows: named };
  return { follows: follows ?? named, breaks };
}

function teachIn(
  solver: Solver,
  position: Situation,
  choices: readonly Choice[],
  played?: Choice,
): Explained {
  const [better] = choices;
  const reason = explain(solver, position, choices, played);
  if (PLAIN.includes(reason.type)) return { reason };
  const teaching = teachingForBest(position, better.play, reason);
  if (played) return { reason, ...teachingAgainst(teaching, teachingFor(position, played.play)) };
  const { follows, breaks } = teaching;
  const byPupil = breaks && findChoice(choices, pupilPlay(position));
  if (!byPupil || isAsGood(better, byPupil)) return { reason, follows };
  const against = explain(solver, position, choices, byPupil);
  // Don't credit "high dice" if the keep is really for a pattern with a fixed score.
  const isByChance =
    follows === 'high-dice' &&
    against.type === 'goal' &&
    against.goal.type === 'pattern' &&
    !addsDice(boxRule(position.card.rulesId, against.goal.box));
  return { reason: against, follows: isByChance ? undefined : follows, breaks };
}

/** Explains the first of the ranked `choices`: as a hint, or in contrast to the one `played`. */
export function teach(
  solver: Solver,
  position: Position,
  choices: readonly Choice[],
  played?: Choice,
): Explained {
  const { rulesId } = position.card;
  const { usual } = solver.bestPlay(rulesId);
  const [{ play }] = choices;
  const taught = teachIn(solver, { ...position, usual }, choices, played);
  return 'box' in play ? { ...taught, usual: usualIn(rulesId, { usual }, play.box) } : taught;
}
