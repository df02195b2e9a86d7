// The host's side of a page that only shows the table. It has no name and no seat.

import { hasCode } from '../admission.ts';
import { type GuestContext, guestSettings } from '../guest-context.ts';
import type { GuestScreen, Visit } from '../net/door.ts';
import { pageAt } from './at-table.ts';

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
