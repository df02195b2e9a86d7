// One page's list of lessons. The host keeps each name's progress, as it keeps their games.

import { gameTableIn } from '../../../components/renderer.tsx';
import { filledIn } from '../../core/options.ts';
import type { Settings } from '../../core/settings.ts';
import type { ReviewSummary } from '../../core/verdict.ts';
import { inOrderOfNeed, type ListedLesson } from '../../store/lessons/progress.ts';
import { type GameChoice, withLessons } from '../../store/setup/game-choices.ts';
import { wordsIn } from '../../words/words.ts';
import type { GuestContext } from '../guest-context.ts';
import { helpTopicAt, ownNames, type Place } from '../lobby/place.ts';
import { type OpenLesson, openLesson } from './lesson.ts';

export interface PageLessons extends OpenLesson {
  start(id: string): void;
}

/** For the game that has the id `wanted`, or else the one on the table. */
export function openLessons(
  context: GuestContext,
  place: Place,
  wanted: string | undefined,
  settings: () => Settings,
): PageLessons {
  const { link, games, screensOf, learners, hostedTable } = context;
  const { game: onTable, config } = helpTopicAt(hostedTable);
  const reading = new AbortController();
  let lesson: OpenLesson | undefined;
  let judged: readonly ReviewSummary[] = [];

  const choices = (): GameChoice[] =>
    games
      .filter((game) => !game.pad)
      .flatMap((game) => {
        const options = game.name === onTable.name ? config.options : hostedTable.optionsFor(game);
        const { lessons } = gameTableIn(screensOf, game);
        return withLessons(
          wordsIn(settings().lang),
          lessons,
          game,
          filledIn(game.options, options),
        );
      });
  const isOnTable = ({ game, options }: GameChoice): boolean =>
    game.name === onTable.name &&
    game.variant?.(options) === game.variant?.(filledIn(game.options, config.options));
  const offered = choices();
  const chosen = offered.find(({ id }) => id === wanted) ?? offered.find(isOnTable) ?? offered[0];
  const course = { name: ownNames(place)[0] ?? '', game: chosen.game, options: chosen.options };
  const { lessons: spec, page: { judge } = {} } = gameTableIn(screensOf, course.game);
  const listed = (): ListedLesson[] =>
    inOrderOfNeed(
      spec?.list(wordsIn(settings().lang), course.options) ?? [],
      learners.passedBy(course),
      judged,
    );

  function reportList(): void {
    const titles = Object.fromEntries(choices().map(({ id, title }) => [id, title]));
    link.send({
      type: 'lessons',
      lessons: {
        name: course.name,
        games: titles,
        game: chosen.id,
        page: course.game.name,
        lessons: listed(),
      },
    });
  }

  // The player's past games decide the order, so wait for them, or rows would move later.
  learners
    .judgedGames(course, reading.signal)
    .then((games) => {
      judged = games;
      if (!reading.signal.aborted) reportList();
    })
    .catch(context.fail);
  return {
    start(id) {
      lesson?.stop();
      function onPassed(): void {
        learners.markPassed(course, id);
        reportList();
      }
      const isListed = listed().some((each) => each.id === id);
      lesson =
        spec && judge && isListed
          ? openLesson(context, { course, spec, judge, id, onPassed }, settings)
          : undefined;
    },
    nextDrill: () => lesson?.nextDrill(),
    tryMove: (message) => lesson?.tryMove(message) ?? false,
    report() {
      reportList();
      lesson?.report();
    },
    stop() {
      reading.abort();
      lesson?.stop();
    },
  };
}
