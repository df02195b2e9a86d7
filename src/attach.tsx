// Makes a device into one player's terminal, with its own store and components.

import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import { App } from '../components/App.tsx';
import { caretAt, createRegions, keyAt, type Regions } from '../components/regions.ts';
import { gameTableIn, type ScreensByGame } from '../components/renderer.tsx';
import type { Arrival } from './store/binding.ts';
import { press, pressText } from './store/press.ts';
import type { Store, StoreState, StoreWorld } from './store/state.ts';
import { createGameStore } from './store/store.ts';
import type { Device } from './terminal/device.ts';
import type { Input } from './terminal/input.ts';
import { createTerminal, type Terminal } from './terminal/terminal.ts';

export interface Attachment {
  readonly store: Store;
  readonly terminal: Terminal;
  /** Takes the terminal and draws the store. It settles if a component throws, or on `detach`. */
  run(): Promise<void>;
  input(input: Input, arrival: Arrival): void;
  /** Paints the screen afresh, at the size that the device now has. */
  resize(): void;
  detach(): void;
}

interface AttachOptions extends Pick<StoreState, 'games' | 'settings' | 'notice'> {
  readonly world: Omit<StoreWorld, 'arrival' | 'ring'>;
  readonly screensOf: ScreensByGame;
}

const TERMINAL_OPTIONS = ['color', 'ascii', 'mouse', 'screenReader'] as const;

/** Ink's standard input. Only `ink-text-input` reads it, so it is given nothing but text. */
function createTextStream(): { stream: NodeJS.ReadStream; send(text: string): void } {
  const unread: string[] = [];
  const ignore = (): void => {};
  const stream = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  });
  return {
    stream: stream as unknown as NodeJS.ReadStream,
    send(text) {
      unread.push(text);
      stream.emit('readable');
    },
  };
}

/** Text goes to the text field if one is on screen. Every other key and click goes to the store. */
export function deliver(
  store: Store,
  regions: Regions,
  input: Input,
  toField: (text: string) => void,
): void {
  if (input.type === 'text')
    return regions.caret.current ? toField(input.text) : pressText(store, input.text);
  const key = input.type === 'click' ? keyAt(regions, input) : input.type === 'key' && input.name;
  if (key) press(store, key);
}

export function attach(device: Device, { world, screensOf, ...given }: AttachOptions): Attachment {
  const regions = createRegions();
  const textStream = createTextStream();
  const terminal = createTerminal(device, given.settings, () => caretAt(regions));
  let arrival: Arrival = { at: 0, burst: false, repeated: false };
  let ink: Instance | undefined;
  const store = createGameStore({
    ...given,
    world: { ...world, arrival: () => arrival, ring: () => device.write('\x07') },
    gameTableFor: (game) => gameTableIn(screensOf, game),
    window: device.size(),
  });

  store.subscribe(({ settings }, before) => {
    if (TERMINAL_OPTIONS.some((name) => settings[name] !== before.settings[name]))
      terminal.take(settings);
  });

  async function run(): Promise<void> {
    terminal.take();
    try {
      ink = render(<App {...{ store, regions, screensOf }} say={terminal.say} />, {
        stdin: textStream.stream,
        stdout: terminal.frames,
        exitOnCtrlC: false,
        patchConsole: false,
        isScreenReaderEnabled: false,
        // In debug mode Ink hands over each whole frame at once, whatever CI is set to.
        debug: true,
      });
      await ink.waitUntilExit();
    } finally {
      terminal.giveBack();
    }
  }

  return {
    store,
    terminal,
    run,
    input(input, arrived) {
      arrival = arrived;
      deliver(store, regions, input, textStream.send);
    },
    resize() {
      terminal.take();
      store.setState({ window: device.size() });
    },
    detach() {
      terminal.giveBack();
      ink?.unmount();
      store.setState({ closed: true });
    },
  };
}
