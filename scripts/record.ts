// Plays both games in a real pseudo-terminal, and writes the READMEs' pictures from its screen.
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { sum } from '../src/core/lists.ts';
import { DARK, drawScreen, framed, LIGHT } from './picture.ts';
import { Pty } from './pty.ts';

/** Keys to type, what they lead to, and for how many seconds that is shown. */
type Scene = [keys: string, shown: string | RegExp, seconds: number];

const DICE = 'dice --players Ana --target normal --seed 657875';
const TO_ROUND_THREE = 'l\t3\rl\t13\rl';

async function film(
  args: string,
  scenes: Scene[],
  theme = DARK,
): Promise<{ drawing: string; seconds: number }[]> {
  const pty = new Pty([...args.split(' ').filter(Boolean), '--no-animation']);
  const frames = [];
  for (const [keys, shown, seconds] of scenes) {
    await pty.type(keys, shown);
    // For the chance of beating the target to catch up.
    await pause(1000);
    frames.push({ drawing: drawScreen(pty.terminal, theme), seconds });
  }
  await pty.close();
  rmSync(pty.home, { recursive: true });
  return frames;
}

const frames = [
  ...(await film(DICE, [
    [TO_ROUND_THREE, /Round 3[\s\S]*≈/, 1.5],
    ['h12', 'A apply', 3.5],
    ['l', 'Y A H T Z E E', 2],
    ['\t', 'Enter writes', 2],
  ])),
  ...(await film('chinchon --players Ana,cpu:hard --seed a', [
    ['', 'Hand 1', 1.5],
    ['mh', 'A apply', 3],
    ['a', 'threw', 2],
    ['p7', 'You can cut', 2.5],
    ['c', 'Ana cuts', 3],
  ])),
  ...(await film('', [['', 'How to play', 2]])),
];
const length = sum(frames.map(({ seconds }) => seconds));
const groups = frames.map(({ drawing, seconds }, place) => {
  const from = sum(frames.slice(0, place).map((frame) => frame.seconds));
  const times = [0, from, from + seconds].map((time) => (time / length).toFixed(4)).join(';');
  const animation = `<animate attributeName="display" values="none;inline;none" keyTimes="${times}" calcMode="discrete" dur="${length}s" repeatCount="indefinite"/>`;
  // A viewer that can't animate shows the first hint.
  return `<g display="${place === 1 ? 'inline' : 'none'}">${animation}\n${drawing}\n</g>`;
});
const SIZE = { cols: 80, rows: 24 };
writeFileSync('docs/recording.svg', framed(SIZE, DARK, groups.join('\n')));

const [spanish] = await film(
  `${DICE} --lang es`,
  [[`${TO_ROUND_THREE}12h`, 'A aplicar', 0]],
  LIGHT,
);
writeFileSync('docs/partida.svg', framed(SIZE, LIGHT, spanish.drawing));
