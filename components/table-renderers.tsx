import type { ComponentType } from 'react';
import type { Settings } from '../src/core/settings.ts';
import type { Verdict } from '../src/core/verdict.ts';
import type { Screen, ScreenContext } from '../src/store/state.ts';
import type { TableProps } from '../src/store/table/spec.ts';
import type { TypedGameTable } from '../src/store/table/table.ts';
import type { Words } from '../src/words/words.ts';
import type { Narration, Renderer } from './renderer.tsx';
import { narrateReview, ReviewLayout } from './review/Review.tsx';

/**
 * One component draws a game's table as it is played, and also a review's positions and a lesson's.
 */
export function tableRenderers<Move, View, Cursor, OwnVerdict extends Verdict>(
  { screen, props, review, retry, drills }: TypedGameTable<Move, View, Cursor, OwnVerdict>,
  Component: ComponentType<TableProps<View, Cursor>>,
  narrate: (text: Words, props: TableProps<View, Cursor>, settings: Settings) => Narration,
): Renderer[] {
  function asTable<Local>(
    shown: Screen<Local>,
    propsIn: (context: ScreenContext<Local>) => TableProps<View, Cursor>,
  ): Renderer<Local> {
    return {
      screen: shown,
      draw: (context) => <Component {...propsIn(context)} />,
      narrate: (context) =>
        narrate(context.text, propsIn(context), context.store.getState().settings),
    };
  }

  const live = asTable(screen, props);
  if (!review || !retry) return [live];
  const step = asTable(review.screen, ({ local }) => review.stepProps(local));
  const stepOrSummary: typeof step = {
    screen: review.screen,
    draw: (context) =>
      context.local.stepping ? (
        step.draw(context)
      ) : (
        <ReviewLayout {...review.summaryProps(context)} />
      ),
    narrate: (context) =>
      context.local.stepping
        ? step.narrate(context)
        : narrateReview(context.text, review.summaryProps(context)),
  };
  return [
    live,
    stepOrSummary,
    asTable(retry.screen, ({ local }) => retry.props(local)),
    ...(drills ? [asTable(drills.screen, drills.props)] : []),
  ];
}
