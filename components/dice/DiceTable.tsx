import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { isYahtzee } from '../../src/dice/boxes.ts';
import { slotsFor } from '../../src/dice/computer.ts';
import { isOver, ROUNDS, roundOf, seatOf } from '../../src/dice/rules.ts';
import { isTumbling } from '../../src/store/animation.ts';
import { isComputerAtDice } from '../../src/store/dice/table.ts';
import type { DiceScreen } from '../../src/store/state.ts';
import { showsHint } from '../../src/store/tables.ts';
import { promptOf } from '../../src/text/dice.ts';
import { nameOf } from '../../src/text/format.ts';
import { Confetti } from '../Confetti.tsx';
import { badge, seatColor } from '../colors.ts';
import { useGame, useRoomy, useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { Prose } from '../Prose.tsx';
import { Coach } from './Coach.tsx';
import { DiceRow } from './DiceRow.tsx';
import { Log } from './Log.tsx';
import { Result } from './Result.tsx';
import { Scorecard } from './Scorecard.tsx';
import { Target } from './Target.tsx';

const WIDTH = 44;

export function DiceTable({ screen }: { screen: DiceScreen }): ReactNode {
  const text = useText();
  const roomy = useRoomy();
  const tumbling = useGame(({ animation }) => isTumbling(animation));
  const wantsHint = useGame((state) => showsHint(state, screen));
  const { record, game, box, advice } = screen;
  if (isOver(game)) return <Result screen={screen} />;

  const { dice, rollsLeft, target } = game;
  const seat = seatOf(game);
  const isComputer = isComputerAtDice(screen);
  const settled = dice.length > 0 && !tumbling;
  const coaching = wantsHint && settled && !isComputer;
  const advised = coaching && typeof advice === 'object' ? advice.choices[0].play : undefined;
  const title = record.challenge ? text.common.menu.entries.challenge[0] : text.common.games.dice;
  return (
    <Page title={title} corner={text.dice.round(roundOf(game), ROUNDS)}>
      <Box justifyContent="space-between">
        <Box flexDirection="column" width={45} height={21} paddingTop={1}>
          <Box justifyContent="space-between" width={WIDTH} flexShrink={0}>
            <Text {...badge(seatColor(seat))}>
              {' '}
              {text.common.turnOf(nameOf(text, record.players[seat]))}{' '}
            </Text>
            <Text>
              {text.dice.rollsLeft(rollsLeft)} {'●'.repeat(rollsLeft).padEnd(3, '○')}
            </Text>
          </Box>
          <DiceRow
            game={game}
            advised={advised && 'keep' in advised ? slotsFor(advised.keep, game) : []}
          />
          <Box height={1} flexShrink={0}>
            {settled && isYahtzee(dice) && <Confetti cheer={text.dice.yahtzee} width={WIDTH} />}
          </Box>
          <Box flexDirection="column" flexGrow={1}>
            {coaching ? (
              <Coach screen={screen} width={WIDTH} />
            ) : (
              !isComputer && !tumbling && <Prose width={WIDTH}>{promptOf(text, game, box)}</Prose>
            )}
          </Box>
          {target === undefined ? (
            <Log players={record.players} turns={game.turns} lines={coaching ? 2 : 4} />
          ) : (
            <Target screen={screen} target={target} width={WIDTH} />
          )}
          <Box height={1} flexShrink={0} />
        </Box>
        <Scorecard
          players={record.players}
          cards={game.cards}
          width={roomy ? 43 : 31}
          seat={seat}
          dice={settled ? dice : undefined}
          chosen={box}
          advised={advised && 'box' in advised ? advised.box : undefined}
          justWritten={game.turns.at(-1)}
        />
      </Box>
    </Page>
  );
}
