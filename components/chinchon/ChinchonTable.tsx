import { Box } from 'ink';
import type { ReactNode } from 'react';
import { arrange } from '../../src/chinchon/melds.ts';
import { ANY_CARD, totalsOf } from '../../src/chinchon/rules.ts';
import { isComputerAtCards, isInPlay, viewerOf } from '../../src/store/chinchon/table.ts';
import type { ChinchonScreen } from '../../src/store/state.ts';
import { showsHint } from '../../src/store/tables.ts';
import { cutOffer, hintOf, latestTurnOf, promptOf } from '../../src/text/chinchon.ts';
import { namesOf, unreadyOf } from '../../src/text/format.ts';
import { CoachSays } from '../CoachSays.tsx';
import { GOOD } from '../colors.ts';
import { useGame, useRoomy, useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { Prose } from '../Prose.tsx';
import { Curtain } from './Curtain.tsx';
import { Figure } from './Figure.tsx';
import { Hand } from './Hand.tsx';
import { OtherHand } from './OtherHand.tsx';
import { Piles } from './Piles.tsx';
import { Showdown } from './Showdown.tsx';
import { Total } from './Total.tsx';

function Playing({
  screen,
  seats: [other, viewer],
}: {
  screen: ChinchonScreen;
  seats: number[];
}): ReactNode {
  const text = useText();
  const width = useRoomy() ? 70 : 54;
  const sort = useGame(({ settings }) => settings.sort);
  const wantsHint = useGame((state) => showsHint(state, screen));
  const { record, match, curtain, advice } = screen;
  const { phase, hands, seat } = match;
  const names = namesOf(text, record.players);
  const totals = totalsOf(match.sheet);
  const isComputer = isComputerAtCards(screen);
  const mine = !curtain && !isComputer;
  const advised = mine && wantsHint && typeof advice === 'object' ? advice : undefined;
  const hint = typeof advice === 'object' ? hintOf(text, match, advice) : unreadyOf(text, advice);
  const prompt = curtain
    ? text.chinchon.curtain(names[seat])
    : isComputer
      ? `${text.common.turnOf(names[seat])}…`
      : promptOf(text, match);
  const total = (owner: number): ReactNode => (
    <Total
      name={names[owner]}
      seat={owner}
      total={totals[owner]}
      limit={match.options.limit}
      toMove={owner === seat}
    />
  );
  return (
    <>
      {total(other)}
      <Box alignItems="center" height={3} marginBottom={1}>
        <Box width={24}>
          <OtherHand count={hands[other].length} />
        </Box>
        <Prose width={width}>{latestTurnOf(text, names[other], match, other)}</Prose>
      </Box>
      <Box height={7}>
        <Piles
          match={match}
          chosen={mine && phase.name === 'take' ? screen.source : undefined}
          advised={advised?.type === 'take' ? advised.from : undefined}
        />
        <Box flexDirection="column" height={5} justifyContent="center">
          {mine && wantsHint ? (
            <CoachSays words={hint} width={width} />
          ) : (
            <Prose bold={curtain} width={width}>
              {prompt}
            </Prose>
          )}
          {mine && (
            <Prose bold color={GOOD} width={width}>
              {cutOffer(text, match)}
            </Prose>
          )}
        </Box>
      </Box>
      {total(viewer)}
      {curtain ? (
        <Curtain />
      ) : (
        <Box justifyContent="space-between" paddingRight={1}>
          <Hand
            cards={hands[viewer]}
            sort={sort}
            chosen={mine ? screen.card : undefined}
            taken={viewer === seat && phase.name === 'discard' ? phase.taken : undefined}
            advised={advised && 'card' in advised ? advised.card : undefined}
          />
          <Figure
            label={text.chinchon.loosePoints}
            figure={String(arrange(hands[viewer]).points)}
          />
        </Box>
      )}
    </>
  );
}

export function ChinchonTable({ screen }: { screen: ChinchonScreen }): ReactNode {
  const { common, chinchon } = useText();
  const { match } = screen;
  const viewer = viewerOf(screen);
  const seats = [1 - viewer, viewer];
  const hand = chinchon.hand(match.sheet.length + Number(isInPlay(match)));
  const { cutMax } = match.options;
  return (
    <Page
      title={common.games.chinchon}
      corner={cutMax < ANY_CARD ? `${chinchon.cutMax(cutMax)} · ${hand}` : hand}
      justifyContent="flex-end"
    >
      {isInPlay(match) ? (
        <Playing screen={screen} seats={seats} />
      ) : (
        <Showdown screen={screen} seats={seats} />
      )}
    </Page>
  );
}
