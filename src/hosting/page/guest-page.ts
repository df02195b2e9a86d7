// The host's side of one page: a television's, or a guest's from their name to their seat.

import { type Words, wordsIn } from '../../words/words.ts';
import { hasCode } from '../admission.ts';
import { type GuestContext, guestSettings } from '../guest-context.ts';
import { ownNames, watchForRefusal } from '../lobby/place.ts';
import type { GuestScreen, Visit } from '../net/door.ts';
import { sendingChanges } from '../net/link.ts';
import { createVisitor } from '../visitor.ts';
import { hostingWords } from '../words/words.ts';
import { type PageAtTable, pageAt } from './at-table.ts';
import { entranceView, takeName } from './lobby.ts';

/** It only shows the table, and has no name and no seat. */
export function openTelevision(context: GuestContext, visit: Visit): GuestScreen {
  const { hostedTable, addresses, link } = context;
  let settings = guestSettings(context, visit.settings);
  const place = { hostedTable, addresses, device: hostedTable.newDevice() };
  const page = pageAt(context, place, () => settings, true);

  // The code changes to keep someone out, and they may be the one who opened this screen.
  const follow = (): void => (hasCode(hostedTable, visit) ? page.report() : link.end('wrongCode'));
  const stopFollowing = hostedTable.subscribe(follow);

  return {
    begin: follow,
    hasName: () => false,
    receive(message) {
      if (message.type === 'settings') settings = guestSettings(context, message.settings);
      page.receive(message);
    },
    close() {
      stopFollowing();
      page.stop();
    },
  };
}

export function openGuestPage(context: GuestContext, visit: Visit): GuestScreen {
  const { hostedTable, link } = context;
  const send = sendingChanges(link);
  let settings = guestSettings(context, visit.settings);
  /** There is none until the guest is in. */
  let page: PageAtTable | undefined;

  const text = (): Words => wordsIn(settings.lang);

  const reportEntrance = (): void =>
    send({ type: 'entrance', entrance: entranceView(text(), visitor.place()) });

  const visitor = createVisitor(context, link, visit, {
    onWaiting: reportEntrance,
    sitDown(place) {
      page = pageAt(context, place, () => settings);
      const wasJustRefused = watchForRefusal(place);
      function follow(): void {
        page?.report();
        if (wasJustRefused())
          link.send({ type: 'refused', why: hostingWords(text()).news.declined });
      }
      follow();
      return hostedTable.subscribe(follow);
    },
  });

  return {
    begin() {
      const { name: typed } = visit;
      const problem = typed && takeName(visitor, { purpose: 'join', typed, isDone: true });
      if (problem) link.send({ type: 'name', problem, isDone: true });
      if (!page) reportEntrance();
    },
    hasName: () => ownNames(visitor.place()).length > 0,
    receive(message) {
      if (message.type === 'settings') settings = guestSettings(context, message.settings);
      if (message.type === 'name')
        link.send({ type: 'name', problem: takeName(visitor, message), isDone: message.isDone });
      else if (page) page.receive(message);
      else reportEntrance();
    },
    close(onPurpose) {
      page?.stop();
      visitor.leave(onPurpose);
    },
  };
}
