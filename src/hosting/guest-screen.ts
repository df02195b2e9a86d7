// The screen of a guest who has run `join`, which the host draws for their terminal.

import type { Device } from '../terminal/device.ts';
import { attachGuest, type GuestContext, guestSettings } from './guest-store.ts';
import { ownNames } from './lobby/place.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import { arrive } from './screens/arrive.ts';

export function openGuestScreen(context: GuestContext, visit: Visit): GuestScreen {
  const { link } = context;
  let { size = { columns: 80, rows: 24 } } = visit;
  const device: Device = {
    size: () => size,
    write: (bytes) => link.send({ type: 'draw', bytes }),
    // The guest's own program sets its terminal's modes.
    setModes() {},
  };
  const { store, run, input, resize, detach } = attachGuest(context, device, {
    settings: guestSettings(context, visit.settings),
    place: () => visitor.place(),
    onSettings: (settings) => link.send({ type: 'settings', settings }),
  });
  const visitor = arrive(store, context, link, visit);

  return {
    begin() {
      visitor.begin();
      run().catch(context.fail);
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
