// The host's side of one guest's page. It sends a view after each change, and acts on what comes back.

import { tableIn } from '../../../components/renderer.tsx';
import type { Attachment } from '../../attach.tsx';
import type { OwnSettings } from '../../core/settings.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { press } from '../../store/press.ts';
import { type Words, wordsIn } from '../../words/words.ts';
import { type GuestContext, guestSettings } from '../guest-store.ts';
import {
  begunGame,
  gameAt,
  gameIdAt,
  isLeader,
  ownNames,
  type Place,
  watchForRefusal,
} from '../lobby/place.ts';
import type { GuestScreen, Visit } from '../net/door.ts';
import { sendingChanges } from '../net/link.ts';
import type { GuestMessage } from '../net/messages.ts';
import { createVisitor } from '../visitor.ts';
import { hostingWords } from '../words/words.ts';
import { openDrawn } from './drawn.ts';
import { openGame, type PageGame } from './game.ts';
import { changeLobby, entranceView, lobbyView, takeName } from './lobby.ts';
import { menusFor } from './menus.ts';

export function openGuestPage(context: GuestContext, visit: Visit): GuestScreen {
  const { table, link, games, screensOf } = context;
  const send = sendingChanges(link);
  let { size } = visit;
  let settings = guestSettings(context, visit.settings);
  /** There is none until the guest is in. */
  let seated: Place | undefined;
  let onTable: LiveGame | undefined;
  let game: PageGame | undefined;
  let drawn: Attachment | undefined;
  let menusMadeFor: readonly unknown[] = [];

  const text = (): Words => wordsIn(settings.lang);

  function keepSettings(changed: OwnSettings): void {
    settings = guestSettings(context, changed);
    link.send({ type: 'settings', settings: changed });
    report();
  }

  function stopDrawing(): void {
    drawn?.detach();
    drawn = undefined;
  }

  function draw(place: Place): Attachment {
    drawn ??= openDrawn(context, place, {
      settings,
      window: () => ({ ...size, browser: visit.browser }),
      onSettings: keepSettings,
      onDone() {
        stopDrawing();
        report();
      },
    });
    return drawn;
  }

  function turnToGame(place: Place): void {
    const live = gameAt(place);
    const { page } = live ? tableIn(screensOf, table.choice().game) : {};
    onTable = begunGame(table);
    game?.stop();
    game = live && page && openGame(context, live, page, () => settings);
    if (live && !page) draw(place);
  }

  /** The menus are long and seldom change, and listing the games that are set aside reads the disk. */
  function reportMenus(place: Place): void {
    const madeFor = [settings, table.choice(), isLeader(place)];
    if (madeFor.every((each, at) => each === menusMadeFor[at])) return;
    menusMadeFor = madeFor;
    send({ type: 'menus', menus: menusFor(context, place, settings) });
  }

  function report(): void {
    if (!seated) return send({ type: 'entrance', entrance: entranceView(text(), visitor.place()) });
    if (begunGame(table) !== onTable) turnToGame(seated);
    const view = { lobby: lobbyView(text(), seated), gameId: gameIdAt(table), game: game?.view() };
    send({ type: 'view', view: { ...view, isHostDrawn: drawn !== undefined } });
    reportMenus(seated);
    game?.coach();
  }

  const visitor = createVisitor(context, link, visit, {
    onWaiting: report,
    sitDown(place) {
      seated = place;
      const wasJustRefused = watchForRefusal(place);
      function follow(): void {
        report();
        // A screen that the host draws says this for itself.
        if (wasJustRefused() && !drawn)
          link.send({ type: 'refused', why: hostingWords(text()).news.declined });
      }
      follow();
      return table.subscribe(follow);
    },
  });

  function receive(message: GuestMessage): void {
    switch (message.type) {
      case 'name':
        return link.send({
          type: 'name',
          problem: takeName(visitor, message),
          isDone: message.isDone,
        });
      case 'settings':
        settings = guestSettings(context, message.settings);
        drawn?.store.setState({ settings });
        return report();
      case 'size':
        size = message.size;
        return drawn?.resize();
      case 'input':
        return drawn?.input(message.input, message.arrival);
      case 'button':
        return drawn?.pressButton(message.name, message.arrival);
      case 'review':
        if (!seated || drawn || !onTable?.view().finished) return;
        // ↓ opens the review from a result, and means nothing else there.
        press(draw(seated).store, 'Down');
        return report();
    }
    if ('positionId' in message) return void (game?.act(message) || link.send({ type: 'refused' }));
    const why = seated && changeLobby(text(), seated, games, message);
    if (why) link.send({ type: 'refused', why });
  }

  return {
    begin() {
      const { name: typed } = visit;
      const problem = typed && takeName(visitor, { purpose: 'join', typed, isDone: true });
      if (problem) link.send({ type: 'name', problem, isDone: true });
      report();
    },
    hasName: () => ownNames(visitor.place()).length > 0,
    receive,
    close(onPurpose) {
      game?.stop();
      stopDrawing();
      visitor.leave(onPurpose);
    },
  };
}
