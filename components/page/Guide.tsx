// The guided first game, which a phone offers once for each game.

import { type ReactNode, useEffect } from 'react';
import { type GuideStage, type GuideState, guideState } from '../../src/core/guide.ts';
import { taughtKey } from '../../src/core/settings.ts';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { changeSettings, shownExercise } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { usePage, useText } from './hooks.ts';

const setGuided = (game: GameView, isGuided: boolean): void =>
  changeSettings({ [taughtKey(game)]: !isGuided });

/** `stageOf` tells how far a seat has got. Someone who only watches is offered nothing. */
export function useGuide<View>(
  game: GameView<View>,
  stageOf: (view: View, seat: number) => GuideStage,
): GuideState {
  const { view, seats } = game.table;
  const taught = usePage(({ settings }) => settings[taughtKey(game)]);
  const isPlaying = !usePage(shownExercise) && seats.length > 0;
  const state = isPlaying ? guideState(taught, stageOf(view, seats[0])) : 'off';
  const isOver = isPlaying && state === 'off' && taught !== true;
  useEffect(() => {
    if (isOver) setGuided(game, false);
  }, [isOver, game]);
  return state;
}

export function GuideOffer({ game }: { game: GameView }): ReactNode {
  const { offer, start } = pageWords(useText()).guide;
  return <Button label={offer} detail={start} keys={['g']} onPress={() => setGuided(game, true)} />;
}

export function EndGuideButton({ game }: { game: GameView }): ReactNode {
  const { end, theGuide } = pageWords(useText()).guide;
  return <Button label={end} detail={theGuide} onPress={() => setGuided(game, false)} />;
}
