import { PRACTICE } from '../../src/store/review/practice.ts';
import { RETRY, type Retry, retryCursor } from '../../src/store/review/retry.ts';
import { REVIEW, type Review as Reviewing, stepCursor } from '../../src/store/review/review.ts';
import type { Screen, ScreenContext } from '../../src/store/state.ts';
import { type Face, face } from '../face.tsx';
import { narratePractice, Practice } from './Practice.tsx';
import { narrateReview, Review } from './Review.tsx';

/** A past position is drawn and spoken by its game's own table, which `faceFor` finds. */
export function reviewFaces(faceFor: (screen: Screen) => Face): Face[] {
  function asTable<Local extends Retry | Reviewing>(
    screen: Screen<Local>,
    cursor: (local: Local) => unknown,
  ): Face<Local> {
    const table = ({ local }: ScreenContext<Local>): Face => faceFor(local.reviewer.screen);
    const seated = (at: ScreenContext<Local>): ScreenContext<unknown> => ({
      ...at,
      local: cursor(at.local),
    });
    return {
      screen,
      draw: (at) => table(at).draw(seated(at)),
      narrate: (at) => table(at).narrate(seated(at)),
    };
  }

  const [summary, step] = [face(REVIEW, Review, narrateReview), asTable(REVIEW, stepCursor)];
  const review: Face<Reviewing> = {
    screen: REVIEW,
    draw: (at) => (at.local.stepping ? step : summary).draw(at),
    narrate: (at) => (at.local.stepping ? step : summary).narrate(at),
  };
  return [review, asTable(RETRY, retryCursor), face(PRACTICE, Practice, narratePractice)];
}
