// Makes a pair of streams into one player's terminal, with its own store, components and keyboard.

import { EventEmitter } from 'node:events';
import { render } from 'ink';
import { App } from '../components/App.tsx';
import { caretAt, createRegions, keyAt, type Regions } from '../components/regions.ts';
import { type ScreensByGame, tableIn } from '../components/renderer.tsx';
import type { Arrival } from './store/binding.ts';
import { press, pressText } from './store/press.ts';
import type { Store, StoreState, StoreWorld } from './store/state.ts';
import { createGameStore, type Launch, launch } from './store/store.ts';
import { readKeyboard } from './terminal/keyboard.ts';
import type { Input } from './terminal/keys.ts';
import { createTerminal, type Terminal } from './terminal/terminal.ts';

interface Attachment {
  readonly store: Store;
  readonly terminal: Terminal;
  /** Takes the terminal and shows the first screen. It settles only if a component throws. */
  run(start: Launch): Promise<void>;
}

interface AttachOptions extends Pick<StoreState, 'games' | 'settings' | 'notice'> {
  readonly world: Omit<StoreWorld, 'arrival'>;
  readonly screensOf: ScreensByGame;
  /** What Ctrl+Z does. */
  suspend(): void;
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

export function attach(
  stdin: NodeJS.ReadStream,
  stdout: NodeJS.WriteStream,
  { world, screensOf, suspend, ...given }: AttachOptions,
): Attachment {
  const regions = createRegions();
  const textStream = createTextStream();
  const terminal = createTerminal(stdin, stdout, given.settings, () => caretAt(regions));
  let arrival: Arrival = { at: 0, burst: false, repeated: false };
  const store = createGameStore({
    ...given,
    world: { ...world, arrival: () => arrival },
    tableFor: (game) => tableIn(screensOf, game),
    window: terminal.size(),
  });

  store.subscribe(({ settings }, before) => {
    if (TERMINAL_OPTIONS.some((name) => settings[name] !== before.settings[name]))
      terminal.take(settings);
  });
  stdout.on('resize', () => {
    terminal.take();
    store.setState({ window: terminal.size() });
  });

  function onInput(input: Input, arrived: Arrival): void {
    arrival = arrived;
    if (input.type === 'interrupt') world.quit();
    else if (input.type === 'suspend') suspend();
    else if (input.type === 'repaint') terminal.take();
    else deliver(store, regions, input, textStream.send);
  }

  async function run(start: Launch): Promise<void> {
    terminal.take();
    launch(store, start);
    try {
      const ink = render(<App {...{ store, regions, screensOf }} say={terminal.say} />, {
        stdin: textStream.stream,
        stdout: terminal.frames,
        exitOnCtrlC: false,
        patchConsole: false,
        isScreenReaderEnabled: false,
        // In debug mode Ink hands over each whole frame at once, whatever CI is set to.
        debug: true,
      });
      readKeyboard(stdin, onInput);
      await ink.waitUntilExit();
    } finally {
      terminal.giveBack();
    }
  }

  return { store, terminal, run };
}
