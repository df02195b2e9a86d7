import type { ReactNode } from 'react';
import type { Settings } from '../../src/core/settings.ts';
import {
  enterKeeps,
  type PadCursor,
  rollsLeftAt,
  type TypedPoints,
  typedScore,
} from '../../src/games/dice/pad/cursor.ts';
import { paysServed, possibleScores } from '../../src/games/dice/pad/rules.ts';
import { isServed } from '../../src/games/dice/rules/dice.ts';
import { offers } from '../../src/games/dice/rules/position.ts';
import type { BoxId } from '../../src/games/dice/rules/rule-sets.ts';
import { write } from '../../src/games/dice/rules/scorecard.ts';
import { slotsFor, type View } from '../../src/games/dice/rules/view.ts';
import { shownChances, showsChances } from '../../src/games/dice/table/card-keys.ts';
import { boxName, drawFaces, spellFaces } from '../../src/games/dice/words/boxes.ts';
import { pointsTaken } from '../../src/games/dice/words/pad.ts';
import {
  boxRemarks,
  needsRemarks,
  type Remark,
  spokenRemark,
} from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableProps } from '../../src/store/table/spec.ts';
import { nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useStoreState, useText } from '../context.ts';
import type { Narration } from '../renderer.tsx';
import { DicePage } from './DiceTable.tsx';
import { chanceNews, narrateBoard, spokenSlots } from './narration.ts';
import { advisedPlay, tableRemarks } from './remarks.ts';

type PadProps = TableProps<View, PadCursor>;

function diceRemarks(text: Words, view: View, cursor: PadCursor): Remark[] {
  const { prompts } = diceWords(text).pad;
  const isMarked = paysServed(view) && isServed(rollsLeftAt(view, cursor));
  const served: Remark[] = isMarked ? [{ words: prompts.served, tone: 'urgent' }] : [];
  if (cursor.faces?.every(Boolean)) return [{ words: prompts.enter }, ...served];
  if (view.dice.length > 0 && !cursor.faces) return [{ words: prompts.newDice }];
  const orPoints: Remark[] =
    view.dice.length > 0 ? [] : [{ words: prompts.orPoints, tone: 'aside' }];
  return [{ words: prompts.dice }, ...served, ...orPoints];
}

function pointsRemarks(
  text: Words,
  { card, rules }: View,
  box: BoxId,
  typed: TypedPoints,
): Remark[] {
  const { prompts } = diceWords(text).pad;
  const entry = typedScore(card, box, typed);
  const bonus = possibleScores(card, box).find((each) => each.bonus > 0)?.bonus;
  const earns = entry ? entry.bonus > 0 : typed.bonus;
  return [
    { words: prompts.points(boxName(text, rules, box), typed.digits || '…'), tone: 'urgent' },
    ...(bonus ? [{ words: earns ? diceWords(text).prompts.plusBonus(bonus) : prompts.bonus }] : []),
    { words: prompts.takes(pointsTaken(text, card, box)) },
  ];
}

/** All that is said at the pad, both on screen and to a screen reader. */
function padRemarks(text: Words, pad: PadProps, faces: typeof drawFaces): Remark[] {
  const { view, players } = pad.table;
  const { box, points } = pad.cursor;
  const { prompts } = diceWords(text).pad;
  const needs = needsRemarks(text, view, nameOf(text, players[view.seat]));
  if (!box) return [...diceRemarks(text, view, pad.cursor), ...needs];
  if (points) return [...pointsRemarks(text, view, box, points), ...needs];
  if (view.dice.length === 0) {
    const [, ...boxRules] = boxRemarks(text, view, box);
    const taken = box in view.card.boxes && diceWords(text).refusals.boxTaken;
    return [{ words: taken || prompts.box(boxName(text, view.rules, box)) }, ...needs, ...boxRules];
  }
  const cursor = enterKeeps(pad.cursor) ? { ...pad.cursor, box: undefined } : pad.cursor;
  const said = tableRemarks(text, { ...pad, cursor }, faces);
  const asides = said.findLastIndex(({ tone }) => tone !== 'aside') + 1;
  if (view.rollsLeft > 0)
    return said.toSpliced(asides, 0, { words: prompts.reRoll, tone: 'aside' });
  // The advice assumes that no rolls are left. A player who still has some needs to be told that
  // first.
  if (pad.hinting) return said.toSpliced(1, 0, { words: prompts.rolls, tone: 'urgent' });
  return said.toSpliced(asides, 0, { words: prompts.rolls, tone: 'aside' });
}

/** The view with what is being typed added to it: the dice, or a box's points. */
function withTyping(view: View, cursor: PadCursor): View {
  const { faces, box, points } = cursor;
  if (box && points?.digits) {
    const typed = { box, points: Number(points.digits), bonus: 0 };
    const card = write(view.card, typedScore(view.card, box, points) ?? typed);
    return { ...view, cards: view.cards.with(view.seat, card) };
  }
  if (!faces) return view;
  const dice = faces.some(Boolean) ? faces : [];
  const laid = { ...view, dice, rollsLeft: rollsLeftAt(view, cursor) };
  return { ...laid, offers: faces.every(Boolean) ? offers(laid) : [] };
}

export function DicePad(pad: PadProps): ReactNode {
  const text = useText();
  const settings = useStoreState((state) => state.settings);
  const { table, cursor, ownTurn } = pad;
  const { die, box, faces } = cursor;
  const { view } = table;
  const words = diceWords(text);
  return (
    <DicePage
      typed
      ownTurn={ownTurn}
      title={words.pad.title(words.ruleSets[view.rules].title)}
      table={{ ...table, view: withTyping(view, cursor) }}
      die={die ?? (faces || view.dice.length > 0 ? undefined : 0)}
      box={enterKeeps(cursor) ? undefined : box}
      advised={box && advisedPlay(pad)}
      remarks={table.finished ? [] : padRemarks(text, pad, drawFaces)}
      chances={shownChances(settings, table, cursor)}
    />
  );
}

function diceNews(text: Words, pad: PadProps): Narration['news'] {
  const { view } = pad.table;
  const { faces, die, box } = pad.cursor;
  const { spoken, rollsLeft, pad: words } = diceWords(text);
  const advised = box && advisedPlay(pad);
  return [
    faces
      ? words.spoken.typed(faces.map((face) => face || words.spoken.blank).join(', '))
      : view.dice.length > 0 &&
        `${spoken.dice(spellFaces(view.dice))} ${rollsLeft(view.rollsLeft)}.`,
    die !== undefined && words.spoken.die(die + 1),
    advised &&
      'keep' in advised &&
      spoken.marked(spokenSlots(text, view, slotsFor(advised.keep, view))),
  ];
}

export function narrateDicePad(text: Words, pad: PadProps, settings: Settings): Narration {
  return narrateBoard(text, pad.table, [
    ...diceNews(text, pad),
    ...padRemarks(text, pad, spellFaces).map((remark) => spokenRemark(text, remark)),
    showsChances(settings, pad.table) && chanceNews(text, pad),
  ]);
}
