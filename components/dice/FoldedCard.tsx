// One seat's scorecard for a narrow window, with the upper boxes beside the lower ones.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { ellipsize } from '../../src/core/text.ts';
import type { BoxRule } from '../../src/games/dice/rules/rule-set.ts';
import { type BoxId, RULE_SETS, type Rules } from '../../src/games/dice/rules/rule-sets.ts';
import { starredTotal } from '../../src/games/dice/words/boxes.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { click } from '../../src/store/binding.ts';
import { nameOf } from '../../src/words/format.ts';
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
  /** With a rule between each two boxes, they are larger targets for a finger. */
  readonly isRuled: boolean;
}

/** The boxes of each half, and then `bonus` where it has one. */
function halvesOf(rules: Rules): (BoxRule<BoxId> | 'bonus')[][] {
  const { boxes, upperBonus, yahtzeeBonus } = RULE_SETS[rules];
  return [
    [...boxes.filter(({ face }) => face), ...(upperBonus ? ['bonus' as const] : [])],
    [...boxes.filter(({ face }) => !face), ...(yahtzeeBonus ? ['bonus' as const] : [])],
  ];
}

const rowsIn = (rules: Rules): number => Math.max(...halvesOf(rules).map(({ length }) => length));

export const foldedHeight = (rules: Rules, isRuled: boolean): number =>
  isRuled ? 2 * rowsIn(rules) + 1 : rowsIn(rules) + 2;

/** The lower boxes have the longer names. At 40 columns, they need this many more. */
const LONGER_NAMES = 9;

function rowOf(text: Words, props: Props, half: number, row: number, width: number): string {
  const { table, seat, chosen } = props;
  const { rules, cards } = table.view;
  const box = halvesOf(rules)[half].at(row);
  const { bonus, yahtzeeBonus } = diceWords(text);
  const numberWidth = half + 1;
  const indent = ' '.repeat(numberWidth + 1);
  if (!box) return ' '.repeat(width);
  if (box === 'bonus')
    return half === 0
      ? spread(dim(indent + bonus.name), upperBonusCell(cards[seat]), width)
      : spread(dim(indent + yahtzeeBonus), yahtzeeBonusCell(cards[seat]), width);
  const number = dim(String(RULE_SETS[rules].boxes.indexOf(box) + 1).padStart(numberWidth));
  const line = spread(number + boxLabel(text, props, box.id), boxCell(props, seat, box.id), width);
  return box.id === chosen ? lit(props, line) : line;
}

export function FoldedCard(props: Props): ReactNode {
  const text = useText();
  const { table, seat, width, isRuled } = props;
  const { view, players, badges } = table;
  const { rules } = view;
  const left = (width - 3 - LONGER_NAMES) >> 1;
  const widths = [left, width - 3 - left];
  const rule = ([start, joint, end]: string, parts = ['', '']): string =>
    dim(start) +
    spread(parts[0], '', widths[0], '─') +
    dim(joint) +
    spread('', parts[1], widths[1], '─') +
    dim(end);
  const rows = range(rowsIn(rules)).flatMap((row) => [
    ...(isRuled && row > 0 ? [rule('├┼┤')] : []),
    ['', ...widths.map((each, half) => rowOf(text, props, half, row, each)), ''].join(dim('│')),
  ]);
  const name = markedName(ellipsize(nameOf(text, players[seat]), left - 4), badges[seat]);
  const total = `${text.common.total} ${starredTotal(view, seat)}`;
  const step = isRuled ? 2 : 1;
  return (
    <Box flexShrink={0}>
      <Lines>{[rule('╭┬╮', [` ${name} `, bold(` ${total} `)]), ...rows, rule('╰┴╯')]}</Lines>
      {halvesOf(rules).flatMap((boxes, half) =>
        boxes.map(
          (box, row) =>
            box !== 'bonus' && (
              <ClickArea
                key={box.id}
                presses={click('box', RULE_SETS[rules].boxes.indexOf(box))}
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
