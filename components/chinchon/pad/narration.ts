import type { Settings } from '../../../src/core/settings.ts';
import { suitsFor } from '../../../src/games/chinchon/rules/options.ts';
import { spokenNames } from '../../../src/games/chinchon/words/cards.ts';
import { lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { spokenSheet } from '../../../src/games/chinchon/words/sheet.ts';
import { spokenHand } from '../../../src/games/chinchon/words/showdown.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { draftText } from '../../../src/store/text-field.ts';
import { namesOf } from '../../../src/words/format.ts';
import { spokenSeries } from '../../../src/words/series.ts';
import type { Words } from '../../../src/words/words.ts';
import type { Narration } from '../../renderer.tsx';
import {
  aboutTyping,
  enteredHands,
  entryWords,
  fieldLabel,
  mendSentences,
  nextDealer,
  type PadProps,
  question,
} from './prompts.ts';

export function narrateChinchonPad(text: Words, pad: PadProps, settings: Settings): Narration {
  const { view, players, series } = pad.table;
  const { options, sheet, entries, standings } = view;
  const { draft, answer } = pad.cursor;
  const names = namesOf(text, players);
  const suits = suitsFor(settings, options);
  const whole = spokenSheet(text, names, sheet);
  const typing = [fieldLabel(text, pad), draftText(draft), aboutTyping(text, pad, suits)];
  if (pad.cursor.mending) {
    const told = mendSentences(text, pad);
    return {
      news: told.length > 0 ? told : typing,
      whole,
    };
  }
  const hands = enteredHands(view).map(
    ({ seat, shown }) =>
      `${names[seat]}: ${spokenHand(text, shown, options, spokenNames(text, suits))}`,
  );
  const scored = [
    ...entries.map(
      (entry, seat) => entry !== null && `${names[seat]}: ${entryWords(text, pad, seat)}.`,
    ),
    ...hands,
    sheet.length > 0 && whole.at(-1),
  ];
  if (standings.winner !== undefined) {
    const evening = series && spokenSeries(text, series);
    return {
      news: [
        ...scored,
        lastHandNews(text, names, view),
        text.common.wins(names[standings.winner]),
        evening,
      ],
      whole,
    };
  }
  const open = question(text, pad);
  const asking = open
    ? [
        `${open.asked} ${open.choices.join(', ')}.`,
        chinchonWords(text).spoken.chosen(open.choices[answer]),
        draftText(draft),
      ]
    : [
        `${chinchonWords(text).hand(standings.hands + 1)}. ${nextDealer(text, pad.table)}.`,
        ...typing,
      ];
  return { news: [...scored, ...asking], whole };
}
