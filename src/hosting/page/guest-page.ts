// The host's side of one guest's page, from the name that they give to their place at the table.

import { type Words, wordsIn } from '../../words/words.ts';
import { type GuestContext, guestSettings } from '../guest-context.ts';
import { ownNames, watchForRefusal } from '../lobby/place.ts';
import type { GuestScreen, Visit } from '../net/door.ts';
import { sendingChanges } from '../net/link.ts';
import { createVisitor } from '../visitor.ts';
import { hostingWords } from '../words/words.ts';
import { type PageAtTable, pageAt } from './at-table.ts';
import { entranceView, takeName } from './lobby.ts';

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
