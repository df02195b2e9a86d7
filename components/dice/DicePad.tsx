import type { ReactNode } from 'react';
import { addUp } from '../../src/core/pad.ts';
import type { Settings } from '../../src/core/settings.ts';
import {
  cardFor,
  enterKeeps,
  madePoints,
  type PadCursor,
  rollsLeftAt,
  shownTable,
  type TypedPoints,
  typedScore,
} from '../../src/games/dice/pad/cursor.ts';
import { dueSeat, type PadView, possibleScores } from '../../src/games/dice/pad/rules.ts';
import { playingSeats } from '../../src/games/dice/rules/play.ts';
import { offers } from '../../src/games/dice/rules/position.ts';
import { isServed, paysServed } from '../../src/games/dice/rules/rule-sets.ts';
import type { BoxId } from '../../src/games/dice/rules/rules.ts';
import { countFilled, write } from '../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import { shownChances, showsChances } from '../../src/games/dice/table/scorecard-keys.ts';
import { boxName, drawFaces, ruleSetWords, spellFaces } from '../../src/games/dice/words/boxes.ts';
import { mendEffects, pointsTaken } from '../../src/games/dice/words/pad.ts';
import { spokenCards } from '../../src/games/dice/words/spoken.ts';
import {
  boxRemarks,
  needsRemarks,
  type Remark,
  spokenRemark,
} from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { isOnlooker, type TableView } from '../../src/live/table-view.ts';
import type { TableProps } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/words/words.ts';
import { useStoreState, useText } from '../context.ts';
import type { Narration } from '../renderer.tsx';
import { DiceLayout } from './DiceTable.tsx';
import { chanceNews, markedNews, narrateBoard } from './narration.ts';
import { advisedPlay, tableRemarks } from './remarks.ts';

type PadProps = TableProps<PadView, PadCursor>;

const asShown = (pad: PadProps): PadProps => ({ ...pad, table: shownTable(pad.table, pad.cursor) });

function diceRemarks(text: Words, view: View, cursor: PadCursor): Remark[] {
  const { prompts } = diceWords(text).pad;
  const isMarked = paysServed(view.rulesId) && isServed(view.rulesId, rollsLeftAt(view, cursor));
  const served: Remark[] = isMarked ? [{ words: prompts.served, tone: 'urgent' }] : [];
  if (cursor.faces?.every(Boolean)) return [{ words: prompts.enter }, ...served];
  if (view.dice.length > 0 && !cursor.faces) return [{ words: prompts.newDice }];
  const orPoints: Remark[] =
    view.dice.length > 0 ? [] : [{ words: prompts.orPoints, tone: 'aside' }];
  return [{ words: prompts.dice }, ...served, ...orPoints];
}

function madeRemarks(text: Words, { table, cursor }: PadProps, box: BoxId): Remark[] {
  const made = madePoints(table.view, cursor, box);
  return made ? [{ words: diceWords(text).pad.prompts.made(made) }] : [];
}

function pointsRemarks(text: Words, pad: PadProps, box: BoxId, typed: TypedPoints): Remark[] {
  const { prompts } = diceWords(text).pad;
  const { view } = pad.table;
  const card = cardFor(view, pad.cursor, box);
  const entry = typedScore(card, box, typed);
  const bonus = possibleScores(card, box).find((each) => each.bonus > 0)?.bonus;
  const earns = entry ? entry.bonus > 0 : typed.bonus;
  const [name, was, digits] = [
    boxName(text, view.rulesId, box),
    view.card.boxes[box],
    typed.digits || '…',
  ];
  return [
    {
      words:
        was === undefined ? prompts.points(name, digits) : prompts.mendPoints(name, was, digits),
      tone: 'urgent',
    },
    ...(bonus ? [{ words: earns ? diceWords(text).prompts.plusBonus(bonus) : prompts.bonus }] : []),
    { words: prompts.takes(pointsTaken(text, card, box)) },
    ...madeRemarks(text, pad, box),
  ];
}

/** Says so if the entry is out of turn, or is one of several that a latecomer has missed. */
function turnRemarks(text: Words, { view, players }: TableView<PadView>): Remark[] {
  const { prompts } = diceWords(text).pad;
  const due = dueSeat(view);
  if (view.seat !== due) return [{ words: prompts.outOfTurn(players[due]), tone: 'urgent' }];
  const others = playingSeats(view).filter((seat) => seat !== due);
  const behind =
    Math.min(...others.map((seat) => countFilled(view.cards[seat]))) - countFilled(view.card);
  return others.length > 0 && behind > 1
    ? [{ words: prompts.catchingUp(players[due], behind), tone: 'urgent' }]
    : [];
}

function mendingRemarks(text: Words, pad: PadProps, box: BoxId): Remark[] {
  const {
    table,
    cursor: { pendingMend, points },
  } = pad;
  if (pendingMend) {
    const effects = mendEffects(text, table, pendingMend).map((words): Remark => ({ words }));
    const { becomes, emptied } = diceWords(text).pad.effects;
    const name = boxName(text, table.view.rulesId, box);
    return [
      {
        words: pendingMend.type === 'mend' ? becomes(name, pendingMend.points) : emptied(name),
        tone: 'urgent',
      },
      ...effects,
      { words: text.common.mendQuestion, tone: 'urgent' },
    ];
  }
  if (points) return pointsRemarks(text, pad, box, points);
  const { rulesId, card } = table.view;
  const held = card.boxes[box] ?? diceWords(text).spoken.open;
  return [
    { words: `${boxName(text, rulesId, box)}: ${held}.`, tone: 'urgent' },
    { words: diceWords(text).pad.prompts.mend },
    ...madeRemarks(text, pad, box),
  ];
}

/** The pad's remarks, for both the screen and a screen reader. */
function padRemarks(text: Words, pad: PadProps, faces: typeof drawFaces): Remark[] {
  const { view, players, finished } = pad.table;
  const { box, points, mending } = pad.cursor;
  const { prompts, notices } = diceWords(text).pad;
  if (box && mending) return mendingRemarks(text, pad, box);
  if (finished) return [];
  const notes = [...turnRemarks(text, pad.table), ...needsRemarks(text, view, players[view.seat])];
  if (!box) return [...diceRemarks(text, view, pad.cursor), ...notes];
  if (points) return [...pointsRemarks(text, pad, box, points), ...notes];
  if (view.dice.length === 0) {
    const [, ...boxRules] = boxRemarks(text, view, box);
    if (box in view.card.boxes) return [{ words: notices.filled }, ...notes];
    return [
      { words: prompts.box(boxName(text, view.rulesId, box)) },
      ...madeRemarks(text, pad, box),
      ...notes,
      ...boxRules,
    ];
  }
  const cursor = enterKeeps(pad.cursor) ? { ...pad.cursor, box: undefined } : pad.cursor;
  const said = tableRemarks(text, { ...pad, cursor }, faces);
  const firstAside = said.findLastIndex(({ tone }) => tone !== 'aside') + 1;
  const aside = (words: string): Remark[] =>
    said.toSpliced(firstAside, 0, ...turnRemarks(text, pad.table), { words, tone: 'aside' });
  if (view.rollsLeft > 0) return aside(prompts.reRoll);
  // The advice assumes that no rolls are left. A player who still has some needs to be told that
  // first.
  if (pad.hinting) return said.toSpliced(1, 0, { words: prompts.rolls, tone: 'urgent' });
  return aside(prompts.rolls);
}

/** The view with what is being typed added to it: the dice, or a box's points. */
function withTyping(view: PadView, cursor: PadCursor): View {
  const { faces, box, points } = cursor;
  if (box && points?.digits) {
    const typed = { box, points: addUp(points.digits), bonus: 0 };
    const entry = box in view.card.boxes ? typed : (typedScore(view.card, box, points) ?? typed);
    return { ...view, cards: view.cards.with(view.seat, write(view.card, entry)) };
  }
  if (!faces) return view;
  const dice = faces.some(Boolean) ? faces : [];
  const laid = { ...view, dice, rollsLeft: rollsLeftAt(view, cursor) };
  return { ...laid, offers: faces.every(Boolean) ? offers(laid) : [] };
}

export function DicePad(props: PadProps): ReactNode {
  const pad = asShown(props);
  const text = useText();
  const settings = useStoreState((state) => state.settings);
  const { table, cursor, ownTurn } = pad;
  const { die, box, faces } = cursor;
  const { view } = table;
  const words = diceWords(text);
  const title = words.pad.title(ruleSetWords(text, view.rulesId).title);
  const chances = shownChances(settings, table, cursor);
  if (isOnlooker(table))
    return <DiceLayout typed {...{ title, table, ownTurn, chances }} remarks={[]} />;
  return (
    <DiceLayout
      typed
      ownTurn={ownTurn}
      mending={cursor.mending}
      title={title}
      table={{ ...table, view: withTyping(view, cursor) }}
      die={die ?? (faces || view.dice.length > 0 ? undefined : 0)}
      box={enterKeeps(cursor) ? undefined : box}
      advised={box ? advisedPlay(pad) : undefined}
      remarks={padRemarks(text, pad, drawFaces)}
      chances={chances}
    />
  );
}

function diceNews(text: Words, pad: PadProps): Narration['news'] {
  const { view } = pad.table;
  const { faces, die, box } = pad.cursor;
  const { spoken, rollsLeft, pad: words } = diceWords(text);
  return [
    faces
      ? words.spoken.typed(faces.map((face) => face || words.spoken.blank).join(', '))
      : view.dice.length > 0 &&
        `${spoken.dice(spellFaces(view.dice))} ${rollsLeft(view.rollsLeft)}.`,
    die !== undefined && words.spoken.die(die + 1),
    box && markedNews(text, pad),
  ];
}

export function narrateDicePad(text: Words, props: PadProps, settings: Settings): Narration {
  const pad = asShown(props);
  const { view, players } = pad.table;
  const remarks = isOnlooker(pad.table)
    ? []
    : padRemarks(text, pad, spellFaces).map((remark) => spokenRemark(text, remark));
  if (pad.cursor.mending) {
    const [chosen, ...rest] = remarks;
    return {
      news: [`${players[view.seat]}. ${chosen}`, ...rest],
      whole: spokenCards(text, players, view),
    };
  }
  return narrateBoard(text, pad.table, [
    ...diceNews(text, pad),
    ...remarks,
    showsChances(settings, pad.table) && chanceNews(text, pad),
  ]);
}
