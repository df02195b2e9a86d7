// What the host gives each guest's screen, in a terminal or on a page.

import type { ScreensByGame } from '../../components/renderer.tsx';
import type { Settings } from '../core/settings.ts';
import type { World } from '../live/world.ts';
import { defaultSettings } from '../storage/settings.ts';
import type { Learners } from '../store/lessons/progress.ts';
import type { StoreState } from '../store/state.ts';
import type { Place } from './lobby/place.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';

export interface SharedByGuests
  extends Pick<StoreState, 'games'>,
    Pick<Place, 'hostedTable' | 'addresses'> {
  readonly world: Pick<World, 'think' | 'assets' | 'wait' | 'now' | 'newSeed'>;
  readonly learners: Learners;
  readonly screensOf: ScreensByGame;
}

/** A fault in one guest's screen ends their connection, and nobody else's. */
export interface GuestContext extends SharedByGuests {
  readonly link: Link;
  fail(error: unknown): void;
}

export function guestContext(
  shared: SharedByGuests,
  link: Link,
  onFault: (error: unknown) => void,
): GuestContext {
  function fail(error: unknown): void {
    onFault(error);
    link.end('fault');
  }

  // Listeners run inside someone else's move, so an error in this guest's mustn't escape.
  const subscribe: SharedByGuests['hostedTable']['subscribe'] = (onChange) =>
    shared.hostedTable.subscribe((change) => {
      try {
        onChange(change);
      } catch (error) {
        fail(error);
      }
    });
  return { ...shared, hostedTable: { ...shared.hostedTable, subscribe }, link, fail };
}

/** The settings that a guest has sent, with the usual ones for the rest. */
export const guestSettings = ({ games }: SharedByGuests, sent: unknown): Settings => ({
  ...defaultSettings('en'),
  ...screenSettings(games, sent),
});
