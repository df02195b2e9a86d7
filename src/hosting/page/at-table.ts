// The host's side of a page that has joined: it sends the views, and acts on the page's messages.

import { gameTableIn } from '../../../components/renderer.tsx';
import type { Settings } from '../../core/settings.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { type Words, wordsIn } from '../../words/words.ts';
import type { GuestContext } from '../guest-context.ts';
import { addressOf, begunGame, gameAt, gameIdAt, isLeader, type Place } from '../lobby/place.ts';
import { sendingChanges } from '../net/link.ts';
import type { GuestMessage } from '../net/messages.ts';
import { hostingWords } from '../words/words.ts';
import { openGame, type PageGame } from './game.ts';
import { openLessons, type PageLessons } from './lessons.ts';
import { changeLobby, lobbyView } from './lobby.ts';
import { menusFor } from './menus.ts';
import { openReview, type PageReview } from './review.ts';

export interface PageAtTable {
  /** Sends whatever has changed. */
  report(): void;
  receive(message: GuestMessage): void;
  stop(): void;
}

export function pageAt(
  context: GuestContext,
  place: Place,
  settings: () => Settings,
  isTelevision = false,
): PageAtTable {
  const { hostedTable, link, games, screensOf } = context;
  const send = sendingChanges(link);
  let onTable: LiveGame | undefined;
  let game: PageGame | undefined;
  let review: PageReview | undefined;
  let lessons: PageLessons | undefined;
  let menusMadeFor: readonly unknown[] = [];

  const text = (): Words => wordsIn(settings().lang);

  function turnToGame(): void {
    const live = gameAt(place);
    const { page } = live ? gameTableIn(screensOf, hostedTable.choice().game) : {};
    onTable = begunGame(hostedTable);
    game?.stop();
    game = live && page && openGame(context, live, page, settings);
  }

  /** The menus are long and seldom change, and listing the set-aside games reads the disk. */
  function reportMenus(): void {
    const madeFor = [settings(), hostedTable.choice(), isLeader(place)];
    if (madeFor.every((each, at) => each === menusMadeFor[at])) return;
    menusMadeFor = madeFor;
    send({ type: 'menus', menus: menusFor(context, place, settings()) });
  }

  function report(): void {
    if (begunGame(hostedTable) !== onTable) turnToGame();
    const address = isTelevision || isLeader(place) ? addressOf(place) : undefined;
    const lobby = { ...lobbyView(text(), place), address };
    send({ type: 'view', view: { lobby, gameId: gameIdAt(hostedTable), game: game?.view() } });
    if (isTelevision) return;
    reportMenus();
    game?.coach();
  }

  function startReview(seat: number): void {
    const live = gameAt(place);
    const { judge } = gameTableIn(screensOf, hostedTable.choice().game).page ?? {};
    review?.stop();
    review = live && judge && openReview(context, live, judge, seat, settings);
    if (!review) link.send({ type: 'review', review: undefined });
  }

  function receive(message: GuestMessage): void {
    if (message.type === 'settings') {
      review?.report();
      lessons?.report();
      return report();
    }
    if (isTelevision) return;
    switch (message.type) {
      case 'move':
        if (review?.tryMove(message) || lessons?.tryMove(message) || game?.act(message)) return;
        return link.send({ type: 'refused', why: hostingWords(text()).news.tooLate });
      case 'arrange':
        return game?.arrange(message.order);
      case 'review':
        return startReview(message.seat);
      case 'mistake':
        return review?.show(message.place, message.stage);
      case 'lessons':
      case 'closeLessons':
        lessons?.stop();
        lessons =
          message.type === 'lessons'
            ? openLessons(context, place, message.game, settings)
            : undefined;
        return;
      case 'lesson':
        return lessons?.start(message.id);
      case 'nextDrill':
        return lessons?.nextDrill();
      case 'closeReview':
        review?.stop();
        review = undefined;
        return;
    }
    // A hint or a lifted curtain changes only this page, so the hosted table won't report it.
    if ('positionId' in message)
      return game?.act(message) ? report() : link.send({ type: 'refused' });
    const why = changeLobby(text(), place, games, message);
    if (why) link.send({ type: 'refused', why });
  }

  return {
    report,
    receive,
    stop() {
      game?.stop();
      review?.stop();
      lessons?.stop();
    },
  };
}
