// One seat's scorecard for a narrow window, with the upper boxes beside the lower ones.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { range } from '../../src/core/lists.ts';
import { ellipsize } from '../../src/core/text.ts';
import { type RulesId, rulesOf } from '../../src/games/dice/rules/rule-sets.ts';
import type { BoxRule } from '../../src/games/dice/rules/rules.ts';
import { boxName, starredTotal } from '../../src/games/dice/words/boxes.ts';
import { studyWords } from '../../src/games/dice/words/hint.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { click } from '../../src/store/binding.ts';
import { nameOf, widestOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { ClickArea } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bold, dim, markedName, spread } from '../paint.ts';
import {
  boxCell,
  boxLabel,
  type CardMarks,
  lit,
  upperBonusCell,
  yahtzeeBonusCell,
} from './cells.ts';

interface Props extends CardMarks {
  readonly seat: number;
  readonly width: number;
  /** Draws a line between boxes, which makes each a larger target for a finger. */
  readonly isRuled: boolean;
}

type Row = BoxRule | 'upperBonus' | 'yahtzeeBonus';

/** The most rows that fit, which is the number of Yatzy's lower boxes. */
const MOST_ROWS = 9;

/**
 * The card's two columns: the upper boxes and the lower ones, each with their bonus. If the lower
 * ones don't fit, all the rows are split evenly instead.
 */
function halvesOf(rulesId: RulesId): Row[][] {
  const { boxes, upperBonus, yahtzeeBonus } = rulesOf(rulesId);
  const upper = [
    ...boxes.filter(({ face }) => face),
    ...(upperBonus ? ['upperBonus' as const] : []),
  ];
  const lower = [
    ...boxes.filter(({ face }) => !face),
    ...(yahtzeeBonus ? ['yahtzeeBonus' as const] : []),
  ];
  if (lower.length <= MOST_ROWS) return [upper, lower];
  const all = [...upper, ...lower];
  return [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
}

const rowsIn = (rulesId: RulesId): number =>
  Math.max(...halvesOf(rulesId).map(({ length }) => length));

export const foldedHeight = (rulesId: RulesId, isRuled: boolean): number =>
  isRuled ? 2 * rowsIn(rulesId) + 1 : rowsIn(rulesId) + 2;

/** How much wider the right half is than the left, since the lower boxes have longer names. */
const LONGER_NAMES = 9;

/** The columns of a box's number, its mark and its points. */
const AROUND_A_NAME = 7;

function rowOf(text: Words, props: Props, half: number, row: number, width: number): string {
  const { table, seat, chosen } = props;
  const { rulesId, cards } = table.view;
  const box = halvesOf(rulesId)[half].at(row);
  const { bonus, yahtzeeBonus } = diceWords(text);
  const numberWidth = half + 1;
  const indent = ' '.repeat(numberWidth + 1);
  if (!box) return ' '.repeat(width);
  const cut = (label: string, cell: string): string =>
    ellipsize(label, width - indent.length - stringWidth(cell));
  if (typeof box === 'string') {
    const [name, cell] =
      box === 'upperBonus'
        ? [bonus.name, upperBonusCell(cards[seat])]
        : [yahtzeeBonus, yahtzeeBonusCell(cards[seat])];
    return spread(dim(indent + cut(name, cell)), cell, width);
  }
  const number = dim(String(rulesOf(rulesId).boxes.indexOf(box) + 1).padStart(numberWidth));
  const cell = boxCell(props, seat, box.id);
  const label = boxLabel(props, box.id, cut(boxName(text, rulesId, box.id), cell));
  const line = spread(number + label, cell, width);
  return box.id === chosen ? lit(props, line) : line;
}

export function FoldedCard(props: Props): ReactNode {
  const text = useText();
  const { table, seat, width, isRuled } = props;
  const { view, players, badges } = table;
  const { rulesId } = view;
  const leftNames = halvesOf(rulesId)[0].map((row) =>
    typeof row === 'string' ? '' : boxName(text, rulesId, row.id),
  );
  const needed = Math.min(widestOf(leftNames) + AROUND_A_NAME, (width - 3) >> 1);
  const left = Math.max((width - 3 - LONGER_NAMES) >> 1, needed);
  const widths = [left, width - 3 - left];
  const rule = ([start, joint, end]: string, parts = ['', '']): string =>
    dim(start) +
    spread(parts[0], '', widths[0], '─') +
    dim(joint) +
    spread('', parts[1], widths[1], '─') +
    dim(end);
  const rows = range(rowsIn(rulesId)).flatMap((row) => [
    ...(isRuled && row > 0 ? [rule('├┼┤')] : []),
    ['', ...widths.map((each, half) => rowOf(text, props, half, row, each)), ''].join(dim('│')),
  ]);
  const name = markedName(ellipsize(nameOf(text, players[seat]), left - 4), badges[seat]);
  const total = `${text.common.total} ${starredTotal(view, seat)}`;
  const study = studyWords(text, table);
  const foot = study ? dim(`╰${` ${study} `.padStart(width - 2, '─')}╯`) : rule('╰┴╯');
  const step = isRuled ? 2 : 1;
  return (
    <Box flexShrink={0}>
      <Lines>{[rule('╭┬╮', [` ${name} `, bold(` ${total} `)]), ...rows, foot]}</Lines>
      {halvesOf(rulesId).flatMap((boxes, half) =>
        boxes.map(
          (box, row) =>
            typeof box !== 'string' && (
              <ClickArea
                key={box.id}
                presses={click('box', rulesOf(rulesId).boxes.indexOf(box))}
                left={half * (left + 1)}
                top={1 + row * step}
                width={widths[half] + 1}
                height={step}
              />
            ),
        ),
      )}
    </Box>
  );
}
