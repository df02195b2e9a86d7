import { showsChances } from '../../../src/games/dice/rules/options.ts';
import { slotsFor } from '../../../src/games/dice/rules/view.ts';
import { spellFaces } from '../../../src/games/dice/words/boxes.ts';
import {
  spokenCards,
  spokenChances,
  spokenLastTurn,
} from '../../../src/games/dice/words/spoken.ts';
import { spokenRemark } from '../../../src/games/dice/words/turn.ts';
import type { Words } from '../../../src/text/words.ts';
import { nameOf } from '../../../src/words/format.ts';
import type { Narration, Settings } from '../../face.tsx';
import { narrateDice } from '../narration.ts';
import { advisedPlay } from '../talk.ts';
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
