import { range } from '../../../core/lists.ts';
import {
  allowsLayingOff,
  CUT_SCORES,
  type CutKind,
  cutterScore,
  rivalScore,
} from '../rules/cut.ts';
import type { OwnView } from '../rules/view.ts';
import { oddsAgainst, roomLeft } from './chances.ts';
import { type RivalCut, type RivalsFuture, ROUNDS } from './future.ts';

/** The hand isn't imagined past the round that fewer than this share of its courses reach. */
const UNLIKELY = 0.06;
/** About this share of a hand's loose points is left after laying off. */
const AFTER_LAYING_OFF = 0.85;
/** More than there are scores, from the lowest to the highest. */
const SCORES = 180;
/** For the cutter, and for the rest. */
const USUAL_SCORES = { low: 3, high: 13 };
/** This seat as the cutter. The rivals count from 0. */
const ME = -1;

/**
 * When the rivals are likely to cut, and what they will hold until then. It prices each way that
 * this seat's hand may end, against all their courses at once, so their luck adds little noise.
 * A price is the chance of the hand ending that way, times the chance of then winning the match.
 */
export class Forecast {
  /** How many rounds are worth imagining. */
  readonly rounds: number;
  /** The chance of winning that one point is worth. */
  readonly point: number;
  private readonly courses: number;
  private readonly room: readonly number[];
  /** By round: the courses that reach it, and the cuts made in it. */
  private readonly reaching: RivalsFuture[][] = range(ROUNDS).map(() => []);
  private readonly ending: RivalCut[][] = range(ROUNDS).map(() => []);
  private readonly cutPrices = new Float32Array(ROUNDS * SCORES).fill(-1);
  private readonly caughtPrices = new Float32Array(ROUNDS * SCORES).fill(-1);

  constructor(
    private readonly view: OwnView,
    courses: readonly RivalsFuture[],
  ) {
    this.courses = courses.length;
    for (const course of courses) {
      for (let round = 0; round < course.points.length; round++) this.reaching[round].push(course);
      if (course.cut) this.ending[course.cut.round].push(course.cut);
    }
    this.rounds = Math.max(
      2,
      this.reaching.filter(({ length }) => length > UNLIKELY * courses.length).length,
    );
    this.room = roomLeft(view);
    const rivals = this.room.slice(1);
    const { low, high } = USUAL_SCORES;
    const won = this.chance(
      'oneLoose',
      ME,
      low,
      rivals.map(() => high),
    );
    const lost = this.chance(
      'oneLoose',
      0,
      high,
      rivals.map(() => low),
    );
    this.point = (won - lost) / (2 * (high - low)) / rivals.length;
  }

  /** The chance that no rival cuts before this round. */
  reached(round: number): number {
    return this.reaching[round].length / this.courses;
  }

  /** This seat cuts on its turn of this round. */
  cutting(round: number, kind: CutKind, points: number): number {
    if (kind === 'chinchon') return this.reached(round);
    const key = round * SCORES + cutterScore(kind, points) - CUT_SCORES.oneWild;
    if (this.cutPrices[key] < 0) {
      let total = 0;
      for (const course of this.reaching[round])
        total += this.chance(kind, ME, points, course.points[round]);
      this.cutPrices[key] = total / this.courses;
    }
    return this.cutPrices[key];
  }

  /** A rival cuts in this round, and finds this seat with these loose points. */
  caught(round: number, points: number): number {
    const key = round * SCORES + points;
    if (this.caughtPrices[key] < 0) {
      let total = 0;
      for (const { kind, cutter, shown } of this.ending[round])
        total += this.chance(kind, cutter, points, shown);
      this.caughtPrices[key] = total / this.courses;
    }
    return this.caughtPrices[key];
  }

  /** The chance of winning after a cut by a rival, or by `ME`, given all loose points. */
  chance(kind: CutKind, cutter: number, mine: number, theirs: readonly number[]): number {
    if (kind === 'chinchon') return Number(cutter === ME);
    const { room } = this;
    const myRoom = room[0] - this.score(kind, cutter === ME, mine);
    let odds = 0;
    for (let rival = 0; rival < theirs.length; rival++) {
      odds += oddsAgainst(
        myRoom,
        room[rival + 1] - this.score(kind, rival === cutter, theirs[rival]),
      );
    }
    return 1 / (1 + odds);
  }

  private score(kind: CutKind, isCutter: boolean, points: number): number {
    if (isCutter) return cutterScore(kind, points);
    const share = allowsLayingOff(kind, this.view.options) ? AFTER_LAYING_OFF : 1;
    return rivalScore(kind, share * points, this.view);
  }
}
