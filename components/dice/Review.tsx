import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { abbreviate } from '../../src/core/names.ts';
import type { Review as Analysis } from '../../src/dice/review.ts';
import type { ReviewScreen } from '../../src/store/state.ts';
import { balanceOf, caveatOf, courseChart, mistakesTable, spentOf } from '../../src/text/dice.ts';
import { namesOf, unreadyOf } from '../../src/text/format.ts';
import { CoachSays } from '../CoachSays.tsx';
import { ACCENT, BAD, GOOD, ICE } from '../colors.ts';
import { useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { Tabs } from '../Tabs.tsx';

function Findings({ review }: { review: Analysis }): ReactNode {
  const text = useText();
  const words = text.dice.review;
  const colors = [undefined, review.luck < 0 ? BAD : GOOD, BAD, ACCENT];
  const [heading, ...mistakes] = mistakesTable(text, review);
  return (
    <Box flexDirection="column" marginLeft={1}>
      <Box columnGap={3}>
        {balanceOf(text, review, true).map(([figure, label], place) => (
          <Text key={label}>
            <Text bold color={colors[place]}>
              {figure}
            </Text>{' '}
            {label}
          </Text>
        ))}
      </Box>
      <Text dimColor>{spentOf(text, review) || ' '}</Text>
      <Text bold color={ACCENT}>
        {words.course}
      </Text>
      {courseChart(review, 6).map((line, place) => (
        <Text key={place}>
          <Text dimColor>{line.slice(0, 6)}</Text>
          <Text {...(place < 6 ? { color: ICE } : { dimColor: true })}>{line.slice(6)}</Text>
        </Text>
      ))}
      <Box marginTop={1} columnGap={2}>
        <Text bold color={ACCENT}>
          {words.costliest}
        </Text>
        <Text dimColor>{caveatOf(text, review)}</Text>
      </Box>
      <Text dimColor={mistakes.length > 0}>{heading}</Text>
      <Text>{mistakes.join('\n')}</Text>
    </Box>
  );
}

export function Review({ screen: { record, seat, reviews } }: { screen: ReviewScreen }): ReactNode {
  const text = useText();
  const names = namesOf(text, record.players);
  return (
    <Page title={text.common.games.dice} corner={text.dice.review.title}>
      <Tabs names={abbreviate(names, Math.floor(78 / names.length) - 3)} chosen={seat} />
      {typeof reviews === 'object' ? (
        <Findings review={reviews[seat]} />
      ) : (
        <CoachSays words={unreadyOf(text, reviews)} width={78} />
      )}
    </Page>
  );
}
