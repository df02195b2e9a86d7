import { range } from '../../../core/lists.ts';
import {
  allowsLayingOff,
  type CutKind,
  cleanScore,
  cutterScore,
  rivalScore,
} from '../rules/cut.ts';
import type { OwnView } from '../rules/view.ts';
import { oddsAgainst, roomLeft } from './chances.ts';
import { type RivalCut, type RivalsFuture, ROUNDS } from './future.ts';

/** Rounds that fewer than this share of the imagined hands reach are left out. */
const UNLIKELY = 0.06;
/** About this share of a hand's loose points is left after laying off. */
const AFTER_LAYING_OFF = 0.85;
/** A bound on how many different scores a hand can give, for sizing the caches. */
const SCORES = 230;
/** A typical score for the cutter, and for the other players. */
const USUAL_SCORES = { low: 3, high: 13 };
/** As a `cutter`, this means the computer's own seat. The rivals are numbered from 0. */
const ME = -1;

/**
 * When the rivals are likely to cut, and how many points they will hold until then. With it, any
 * way for the computer's hand to end can be given a price: the chance of it ending that way, times
 * the chance of then winning the match. Each price is averaged over all the imagined futures, so
 * the rivals' luck adds little noise.
 */
export class Forecast {
  /** How many rounds are worth imagining. */
  readonly rounds: number;
  /** The chance of winning that one point is worth. */
  readonly point: number;
  private readonly futures: number;
  private readonly room: readonly number[];
  /** For each round: the futures that reach it, and the cuts that rivals make in it. */
  private readonly reaching: RivalsFuture[][] = range(ROUNDS).map(() => []);
  private readonly ending: RivalCut[][] = range(ROUNDS).map(() => []);
  private readonly cutPrices = new Float32Array(ROUNDS * SCORES).fill(-1);
  private readonly caughtPrices = new Float32Array(ROUNDS * SCORES).fill(-1);

  constructor(
    private readonly view: OwnView,
    futures: readonly RivalsFuture[],
  ) {
    this.futures = futures.length;
    for (const future of futures) {
      for (let round = 0; round < future.points.length; round++) this.reaching[round].push(future);
      if (future.cut) this.ending[future.cut.round].push(future.cut);
    }
    this.rounds = Math.max(
      2,
      this.reaching.filter(({ length }) => length > UNLIKELY * futures.length).length,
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
    return this.reaching[round].length / this.futures;
  }

  /** The price of the computer cutting on its turn in this round. */
  cutting(round: number, kind: CutKind, points: number): number {
    if (kind === 'chinchon') return this.reached(round);
    const { options } = this.view;
    const lowest = cleanScore('oneWild', options);
    const key = round * SCORES + cutterScore(kind, points, options) - lowest;
    if (this.cutPrices[key] < 0) {
      let total = 0;
      for (const future of this.reaching[round])
        total += this.chance(kind, ME, points, future.points[round]);
      this.cutPrices[key] = total / this.futures;
    }
    return this.cutPrices[key];
  }

  /** The price of a rival cutting in this round, while the computer holds these loose points. */
  caught(round: number, points: number): number {
    const key = round * SCORES + points;
    if (this.caughtPrices[key] < 0) {
      let total = 0;
      for (const { kind, cutter, shown } of this.ending[round])
        total += this.chance(kind, cutter, points, shown);
      this.caughtPrices[key] = total / this.futures;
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
    if (isCutter) return cutterScore(kind, points, this.view.options);
    const share = allowsLayingOff(kind, this.view.options) ? AFTER_LAYING_OFF : 1;
    return rivalScore(kind, share * points, this.view);
  }
}
