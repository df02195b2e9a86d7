// Tells a guest who isn't looking that the table waits for them.

import { type PageState, store } from './store.ts';
import { pageWords } from './words/words.ts';

/** Two soft notes: each one's pitch in hertz, and when it starts in seconds. */
const CHIME = [
  [659, 0],
  [880, 0.13],
];

function chime(audio: AudioContext): void {
  for (const [frequency, delay] of CHIME) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.005).setTargetAtTime(0, start + 0.03, 0.1);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

const isAwaited = ({ view }: PageState): boolean => Boolean(view?.lobby.isAwaited);
const isAsked = ({ view }: PageState): boolean => Boolean(view?.lobby.request);

function setTitle(state: PageState): void {
  const { settings } = state;
  const title = isAwaited(state) ? `● ${pageWords(settings).yourTurn} · Hackahtzee` : 'Hackahtzee';
  if (document.title !== title) document.title = title;
}

export function alertAtTurns(): void {
  let audio: AudioContext | undefined;

  // A browser lets a page make sound only once it has been touched.
  function wakeAudio(): void {
    if (store.getState().isMuted) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  }
  for (const type of ['click', 'keyup']) addEventListener(type, wakeAudio);

  store.subscribe((state, before) => {
    setTitle(state);
    const isNews = [isAwaited, isAsked].some((is) => is(state) && !is(before));
    if (!isNews || !before.view || before.sent === 'undo') return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    if (audio?.state === 'running' && !state.isMuted) chime(audio);
  });
}
