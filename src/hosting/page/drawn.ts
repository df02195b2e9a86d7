// The screens that a page can't draw for itself. The host draws them as for a terminal, and sends
// each frame with the footer's keys as buttons.

import type { Attachment } from '../../attach.tsx';
import type { OwnSettings, Settings } from '../../core/settings.ts';
import { buttonsOf } from '../../store/buttons.ts';
import type { Window } from '../../store/window.ts';
import { readCells } from '../../terminal/cells.ts';
import type { Device } from '../../terminal/device.ts';
import { attachGuest, type GuestContext } from '../guest-store.ts';
import { begunGame, type Place } from '../lobby/place.ts';
import { sendingChanges } from '../net/link.ts';
import type { Run } from '../net/page-messages.ts';
import { LOBBY } from '../screens/lobby.ts';
import { showTheGame } from '../screens/lobby-state.ts';
import { sitDown } from '../screens/sit-down.ts';

/** A phone's own fonts draw emoji and other scripts at any width, so each has a run to itself. */
function runsIn(line: string): Run[] {
  const runs: Run[] = [];
  readCells(line).forEach(({ glyph, style, narrow }, column, cells) => {
    const last = runs.at(-1);
    const joins = narrow && cells[column - 1]?.narrow && last?.[2] === style;
    if (last && (joins || glyph === ''))
      runs[runs.length - 1] = [last[0] + glyph, last[1] + 1, style];
    else runs.push([glyph, 1, style]);
  });
  return runs;
}

interface DrawnFor {
  readonly settings: Settings;
  window(): Window;
  onSettings(settings: OwnSettings): void;
  /** The screen has come to one that the page draws for itself. */
  onDone(): void;
}

export function openDrawn(
  context: GuestContext,
  place: Place,
  { settings, window, onSettings, onDone }: DrawnFor,
): Attachment {
  const { link, table } = context;
  const send = sendingChanges(link);
  let isDue = false;

  const device: Device = {
    size: window,
    showFrame(frame) {
      if (canPageDrawIt()) return;
      send({
        type: 'frame',
        frame: { columns: window().columns, lines: frame.split('\n').map(runsIn) },
      });
    },
    say: (lines) => lines.length > 0 && link.send({ type: 'say', lines }),
    // The page chimes for itself, and has no modes.
    write() {},
    setModes() {},
  };
  const attached = attachGuest(context, device, { settings, place: () => place, onSettings });
  const { store } = attached;
  const hasDrawnGame = (): boolean =>
    begunGame(table) !== undefined && !store.getState().tableFor(table.choice().game).page;

  function canPageDrawIt(): boolean {
    const { shown, under } = store.getState();
    return under.length === 0 && (shown.screen === LOBBY || !hasDrawnGame());
  }

  function report(): void {
    isDue = false;
    if (store.getState().closed) return;
    const canGoBack = store.getState().under.length > 0;
    if (!canPageDrawIt()) return send({ type: 'buttons', buttons: buttonsOf(store), canGoBack });
    if (!hasDrawnGame()) return onDone();
    // The page shows its own lobby, and the game stays ready under that.
    link.send({ type: 'toLobby' });
    showTheGame(store, place);
  }

  store.subscribe(() => {
    // One key may change the store several times, and its frame should go out first.
    if (!isDue) setImmediate(() => context.guarded(report));
    isDue = true;
  });
  const standUp = sitDown(store, place);
  attached.run().catch(context.fail);
  return {
    ...attached,
    detach() {
      standUp();
      attached.detach();
    },
  };
}
