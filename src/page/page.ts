// The page that a guest's browser opens. It shows what the host draws, and sends back taps and keys.

import { type Language, parseLanguage } from '../core/language.ts';
import type { OwnSettings } from '../core/settings.ts';
import { withCode } from '../hosting/net/address.ts';
import type { Controls, Hello, PageMessage } from '../hosting/net/messages.ts';
import { type LastFarewell, LONG_WAIT, PROTOCOL } from '../hosting/net/protocol.ts';
import { hostingWords } from '../hosting/words/words.ts';
import type { Arrival } from '../store/binding.ts';
import { listenForTaps, showButtons } from './buttons.ts';
import { connect } from './connection.ts';
import { createDrawing, type Drawing } from './drawing.ts';
import { element } from './element.ts';
import { listenForName, showForm } from './entrance.ts';
import { inputFor } from './keyboard.ts';
import { nameHere, recall, remember } from './memory.ts';

/** The lines of narration that a screen reader can go back through. */
const MOST_LINES = 60;

const touch = matchMedia('(pointer: coarse)').matches;
const ownLanguage = navigator.languages.map(parseLanguage).find(Boolean) ?? 'en';
let lang: Language = parseLanguage(String(recall().settings.lang)) ?? ownLanguage;
let latest: Controls | undefined;
let trouble: 'connecting' | 'lost' | 'paused' | undefined;
let troubleSince = 0;

/** The game keeps its place under the other two, so that the drawing can be measured at any time. */
function show(view: 'game' | 'entrance' | 'ending' | undefined): void {
  document.documentElement.lang = lang;
  element('game').classList.toggle('shown', view === 'game');
  element('entrance').hidden = view !== 'entrance';
  element('ending').hidden = view !== 'ending';
}

function showTurn(isOwnTurn: boolean): void {
  const { yourTurn } = hostingWords({ lang }).page;
  document.title = isOwnTurn ? `● ${yourTurn} · Hackahtzee` : 'Hackahtzee';
}

function showTrouble(why: typeof trouble): void {
  if (!trouble) troubleSince = Date.now();
  trouble = why;
  const { page } = hostingWords({ lang });
  const isSeated = why !== 'connecting' && nameHere() !== undefined;
  const atFirst = why ? page[why] + (isSeated ? ` ${page.seatKept}` : '') : '';
  const words = why && Date.now() - troubleSince > LONG_WAIT ? page.mayHaveClosed : atFirst;
  if (element('trouble').textContent !== words) element('trouble').textContent = words;
  element('game').inert = why !== undefined;
}

function showControls(controls: Controls): void {
  const hadForm = latest?.form !== undefined;
  latest = controls;
  lang = controls.lang;
  const words = hostingWords({ lang });
  show(controls.form ? 'entrance' : 'game');
  showTrouble(undefined);
  showTurn(controls.isOwnTurn);
  showButtons(controls.buttons, words.page.otherActions);
  if (controls.form) showForm(words, controls.form, !hadForm);
}

function showEnding(why: LastFarewell): void {
  const { page, join } = hostingWords({ lang });
  const needsCode = why === 'wrongCode';
  const said =
    why === 'left' ? page.left : needsCode && nameHere() ? join.anotherTable : join.endings[why];
  if (why === 'left' || why === 'removed' || why === 'declined') remember({ seatedAt: undefined });
  show('ending');
  showTrouble(undefined);
  showTurn(false);
  element('ending-words').textContent = said;
  element('code-label').textContent = page.code;
  element('code-label').hidden = element('code').hidden = !needsCode;
  element('again').textContent = why === 'replaced' ? page.takeBack : page.comeBack;
  element('again').hidden = why === 'removed';
}

function joinAgain(event: Event): void {
  event.preventDefault();
  const { value } = element<HTMLInputElement>('code');
  if (value.trim()) location.replace(withCode(location.pathname, value));
  else location.reload();
}

function narrate(lines: readonly string[]): void {
  const log = element('narration');
  log.append(
    ...lines.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
  while (log.children.length > Math.max(MOST_LINES, lines.length)) log.firstChild?.remove();
}

function receive(drawing: Drawing, message: PageMessage): void {
  switch (message.type) {
    case 'draw':
      // The bell rings for a turn. A browser lets a page buzz only once it has been touched.
      if (message.bytes === '\x07' && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(80);
      return drawing.write(message.bytes);
    case 'controls':
      return showControls(message.controls);
    case 'say':
      return narrate(message.lines);
    case 'welcome':
      return remember({ name: message.name, seatedAt: location.pathname });
    case 'settings': {
      const settings = message.settings as OwnSettings;
      // Unless the guest has chosen another, the language goes on following the phone's.
      return remember({
        settings: { ...settings, lang: settings.lang === ownLanguage ? undefined : settings.lang },
      });
    }
  }
}

const arrivalOf = ({ timeStamp }: Event): Arrival => ({
  at: timeStamp,
  burst: false,
  repeated: false,
});

async function start(): Promise<void> {
  document.body.classList.toggle('touch', touch);
  show(undefined);
  showTrouble('connecting');
  const drawing = await createDrawing();
  const animation = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  const hello = (): Hello => ({
    type: 'hello',
    protocol: PROTOCOL,
    name: nameHere(),
    size: drawing.fit(),
    settings: { ...recall().settings, lang, animation },
    browser: { touch },
  });
  const send = connect({
    hello,
    onMessage: (message) => receive(drawing, message),
    // The first reason says most: tries that fail while the host has paused are no news.
    onTrouble: (why) => showTrouble(trouble ?? why),
    onEnd: showEnding,
  });

  const onButton = (name: string, event: Event): void =>
    send({ type: 'button', name, arrival: arrivalOf(event) });
  listenForName({
    onName: (typed) => send({ type: 'name', typed }),
    onTyping: (typed) => send({ type: 'typing', typed }),
    onBack: onButton,
  });
  listenForTaps({
    onButton,
    onDrawing(event) {
      const cell = drawing.cellAt(event);
      if (cell)
        send({ type: 'input', input: { type: 'click', ...cell }, arrival: arrivalOf(event) });
    },
  });
  addEventListener('keydown', (event) => {
    const input = element('game').classList.contains('shown') && inputFor(event);
    if (!input) return;
    event.preventDefault();
    send({ type: 'input', input, arrival: arrivalOf(event) });
  });
  addEventListener('resize', () => {
    if (latest) showButtons(latest.buttons, hostingWords({ lang }).page.otherActions);
  });
  new ResizeObserver(() => send({ type: 'size', size: drawing.fit() })).observe(element('stage'));
  element('ending').addEventListener('submit', joinAgain);
}

void start();
