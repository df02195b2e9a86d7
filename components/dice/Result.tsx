import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { padEnd } from '../../src/core/names.ts';
import { isPerson } from '../../src/core/players.ts';
import { winnersOf } from '../../src/dice/rules.ts';
import { totalOf } from '../../src/dice/scorecard.ts';
import type { DiceScreen } from '../../src/store/state.ts';
import { shareOf, verdictOf } from '../../src/text/dice.ts';
import { nameOf, widestOf } from '../../src/text/format.ts';
import { Confetti } from '../Confetti.tsx';
import { BAD, badge, ICE, seatColor } from '../colors.ts';
import { useRoomy, useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { Prose } from '../Prose.tsx';
import { LABEL_WIDTH, Scorecard } from './Scorecard.tsx';

export function Result({ screen: { record, game } }: { screen: DiceScreen }): ReactNode {
  const text = useText();
  const roomy = useRoomy();
  const { players, challenge } = record;
  const cardWidth = Math.max(
    roomy ? 43 : 31,
    LABEL_WIDTH + players.length * (roomy ? 7 : players.length > 4 ? 5 : 6),
  );
  const width = (roomy ? 91 : 75) - cardWidth;
  const [headline, ...details] = verdictOf(text, record, game);
  const rivals = game.cards.map((card, seat) => ({
    name: nameOf(text, players[seat]),
    total: totalOf(card),
    color: seatColor(seat),
  }));
  if (game.target !== undefined)
    rivals.push({ name: text.dice.target, total: game.target, color: ICE });
  rivals.sort((a, b) => b.total - a.total);
  const nameWidth = widestOf(rivals.map(({ name }) => name));
  return (
    <Page
      title={challenge ? text.common.menu.entries.challenge[0] : text.common.games.dice}
      corner={text.dice.result.title}
    >
      <Box justifyContent="space-between">
        <Box flexDirection="column" paddingTop={3} rowGap={1} width={width}>
          {winnersOf(game).some((seat) => isPerson(players[seat])) ? (
            <Confetti cheer={headline} width={width} />
          ) : (
            <Text {...badge(BAD)}> {headline} </Text>
          )}
          <Box flexDirection="column">
            {rivals.map(({ name, total, color }, place) => (
              <Text key={place}>
                {padEnd(name, nameWidth)} <Text bold>{String(total).padStart(4)}</Text>{' '}
                <Text color={color}>
                  {'▆'.repeat(Math.ceil(((width - nameWidth - 6) * total) / rivals[0].total))}
                </Text>
              </Text>
            ))}
          </Box>
          <Prose width={width}>{details.join(' ')}</Prose>
          {challenge && (
            <Box flexDirection="column">
              <Prose dimColor width={width}>
                {text.dice.result.share}
              </Prose>
              <Text>{shareOf(record, game).join('\n')}</Text>
            </Box>
          )}
        </Box>
        <Scorecard players={players} cards={game.cards} width={cardWidth} />
      </Box>
    </Page>
  );
}
