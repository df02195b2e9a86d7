// The screen of a guest who has run `join`, which the host draws for their terminal.

import type { Device } from '../terminal/device.ts';
import { attachGuest, guestSettings, type Loan } from './guest-store.ts';
import { ownNames } from './lobby/place.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import { arrive } from './screens/arrive.ts';

export function openGuestScreen(loan: Loan, visit: Visit): GuestScreen {
  const { link } = loan;
  let { size } = visit;
  const device: Device = {
    size: () => size,
    write: (bytes) => link.send({ type: 'draw', bytes }),
    // The guest's own program sets its terminal's modes.
    setModes() {},
  };
  const { store, run, input, resize, detach } = attachGuest(loan, device, {
    settings: guestSettings(loan, visit.settings),
    place: () => visitor.place(),
    onSettings: (settings) => link.send({ type: 'settings', settings }),
  });
  const visitor = arrive(store, loan, link, visit);

  return {
    begin() {
      visitor.begin();
      run().catch(loan.fail);
    },
    hasName: () => ownNames(visitor.place()).length > 0,
    receive(message) {
      if (message.type === 'input') input(message.input, message.arrival);
      if (message.type !== 'size') return;
      size = message.size;
      resize();
    },
    close(onPurpose) {
      visitor.leave(onPurpose);
      detach();
    },
  };
}
