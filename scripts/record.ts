// Plays both games in a real pseudo-terminal, and writes the README's pictures from its screen.
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { sum } from '../src/core/lists.ts';
import { DARK, drawScreen, framed } from './picture.ts';
import { Pty } from './pty.ts';

/** Keys to type, what they lead to, and for how many seconds that is shown. */
type Scene = [keys: string, shown: string | RegExp, seconds: number];

const DICE: Scene[] = [
  ['l\t3\rl\t13\rl', /Round 3[\s\S]*≈/, 1.5],
  ['h', 'A apply', 3],
  ['12', /FROZEN +FROZEN/, 1],
  ['l', '1 roll left', 1.5],
  ['h', 'A apply', 2.5],
];
const CHINCHON: Scene[] = [
  ['', 'Hand 1', 1.5],
  ['m', 'new', 1.2],
  ['h', 'A apply', 2.5],
  ['a', 'threw', 1.5],
  ['p7', 'You can cut', 2.5],
  ['c', 'Ana cuts', 3],
];

async function film(
  args: string,
  scenes: Scene[],
): Promise<{ pty: Pty; drawing: string; seconds: number }[]> {
  const pty = new Pty([...args.split(' ').filter(Boolean), '--no-animation']);
  const frames = [];
  for (const [keys, shown, seconds] of scenes) {
    await pty.type(keys, shown);
    await pause(1500);
    frames.push({ pty, drawing: drawScreen(pty.terminal, DARK), seconds });
  }
  await pty.close();
  return frames;
}

const frames = [
  ...(await film('dice --players Ana --target normal --seed 657875', DICE)),
  ...(await film('chinchon --players Ana,cpu:hard --seed a', CHINCHON)),
  ...(await film('', [['', 'How to play', 2]])),
];
const length = sum(frames.map(({ seconds }) => seconds));
const groups = frames.map(({ drawing, seconds }, place) => {
  const from = sum(frames.slice(0, place).map((frame) => frame.seconds));
  const times = [0, from, from + seconds].map((time) => (time / length).toFixed(4)).join(';');
  const animation = `<animate attributeName="display" values="none;inline;none" keyTimes="${times}" calcMode="discrete" dur="${length.toFixed(1)}s" repeatCount="indefinite"/>`;
  // A viewer that can't animate shows the first hint.
  return `<g display="${place === 1 ? 'inline' : 'none'}">${animation}\n${drawing}\n</g>`;
});
writeFileSync('docs/recording.svg', framed(frames[0].pty.terminal, DARK, groups.join('\n')));

const [spanish] = await film('dice --players Ana --target normal --seed 657875 --lang es', [
  [`${DICE[0][0]}12h`, 'A aplicar', 0],
]);
writeFileSync('docs/partida.svg', framed(spanish.pty.terminal, DARK, spanish.drawing));
