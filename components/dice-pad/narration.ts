import { slotsFor } from '../../src/dice/computer.ts';
import { showsChances } from '../../src/dice/looks.ts';
import { spellFaces } from '../../src/text/dice/boxes.ts';
import { spokenRemark } from '../../src/text/dice/remark.ts';
import { spokenCards, spokenChances, spokenLastTurn } from '../../src/text/dice/spoken.ts';
import { nameOf } from '../../src/text/format.ts';
import type { Words } from '../../src/text/text.ts';
import { narrateDice } from '../dice/narration.ts';
import { advisedPlay } from '../dice/talk.ts';
import type { Narration, Settings } from '../face.tsx';
import { type PadProps, padRemarks } from './talk.ts';

function diceNews({ dice: words, dicePad, common }: Words, pad: PadProps): Narration['news'] {
  const { view } = pad.sight;
  const { faces, die, box } = pad.cursor;
  const advised = box && advisedPlay(pad);
  const kept = advised && 'keep' in advised ? slotsFor(advised.keep, view) : undefined;
  const marked = kept?.map((slot) => words.spoken.die(slot + 1, view.dice[slot])).join('; ');
  return [
    faces
      ? dicePad.spoken.typed(faces.map((face) => face || dicePad.spoken.blank).join(', '))
      : view.dice.length > 0 &&
        `${words.spoken.dice(spellFaces(view.dice))} ${words.rollsLeft(view.rollsLeft)}.`,
    die !== undefined && dicePad.spoken.die(die + 1),
    kept && words.spoken.marked(marked || common.none),
  ];
}

export function narrateDicePad(text: Words, pad: PadProps, settings: Settings): Narration {
  const { view, players, finished } = pad.sight;
  if (finished) return narrateDice(text, pad, settings);
  const { outlook, current } = pad.cursor;
  const turn = text.common.turnOf(nameOf(text, players[view.seat]));
  const isKnown = showsChances(settings) && current && typeof outlook === 'object';
  const news = [
    spokenLastTurn(text, players, view),
    `${text.dice.round(view.round, view.rounds)}. ${turn}.`,
    ...diceNews(text, pad),
    ...padRemarks(text, pad, spellFaces).map((remark) => spokenRemark(text, remark)),
    isKnown && spokenChances(text, players, outlook.chances),
  ];
  return { news, whole: spokenCards(text, players, view) };
}
