import chalk from 'chalk';
import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { savedOptions } from '../../src/core/settings.ts';
import { arrange } from '../../src/games/chinchon/rules/arrange.ts';
import type { Card, Cards } from '../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../src/games/chinchon/rules/deck.ts';
import { type CardGroup, groupHand } from '../../src/games/chinchon/rules/hand.ts';
import { DISPLAY_OPTIONS } from '../../src/games/chinchon/rules/options.ts';
import type { View } from '../../src/games/chinchon/rules/view.ts';
import { scoreName } from '../../src/games/chinchon/words/cards.ts';
import { click } from '../../src/store/binding.ts';
import type { Words } from '../../src/text/words.ts';
import { center } from '../../src/words/format.ts';
import { GOOD } from '../colors.ts';
import { useGame, useText } from '../context.ts';
import { PlayingCard } from './Card.tsx';
import { SIZES, type Size } from './faces.ts';
import { bracket, Group, groupWidth } from './Group.tsx';
import { useCardStyle } from './style.ts';

interface Props {
  readonly view: View;
  readonly cards: Cards;
  readonly size: Size;
  /** The card under the cursor, which stands out of the hand. */
  readonly chosen?: Card;
  readonly advised?: Card;
}

/** What cutting with a card would score, or else that it is new or wild. */
function noteOn({ chinchon }: Words, view: View, card: Card, size: Size): string {
  const { cuts, phase, options } = view;
  const cut = cuts.find((each) => each.card === card);
  if (cut) {
    const score = cut.kind === 'chinchon' ? '★' : scoreName(cut.score);
    const long = `${chinchon.cut} ${score}`;
    return chalk[GOOD].bold(long.length <= SIZES[size].width ? long : `C ${score}`);
  }
  if (phase.name === 'discard' && phase.taken === card) return chalk.bold(chinchon.taken);
  return deckFor(options).isWild(card) ? chalk.dim(chinchon.wild) : '';
}

function label({ chinchon }: Words, { kind, cards }: CardGroup, loose: Cards, size: Size): string {
  const width = groupWidth(cards.length, size);
  const good = chalk[GOOD];
  if (kind === 'loose')
    return bracket(cards.length > 1 ? chinchon.loose : chinchon.oneLoose, width);
  if (kind) return bracket(good(chinchon[kind]), width, good);
  return good(
    cards.map((card) => center(loose.includes(card) ? '' : '✓', SIZES[size].width)).join(' '),
  );
}

export function Hand({ view, cards, size, chosen, advised }: Props): ReactNode {
  const text = useText();
  const { options } = view;
  const style = useCardStyle(options);
  const sort = useGame(({ settings }) => savedOptions(settings, DISPLAY_OPTIONS).sort);
  const groups = useMemo(() => groupHand(cards, sort, options), [cards, sort, options]);
  const { loose } = useMemo(() => arrange(cards, options), [cards, options]);
  const order = groups.flatMap((group) => group.cards);
  return (
    <Box columnGap={1} flexShrink={0}>
      {groups.map((group, place) => (
        <Group key={place} label={label(text, group, loose, size)}>
          {group.cards.map((card) => (
            <PlayingCard
              key={card}
              {...{ card, size, style }}
              presses={click('card', order.indexOf(card))}
              chosen={card === chosen}
              advised={card === advised}
              note={noteOn(text, view, card, size)}
              hotkey={chosen === undefined ? undefined : String(order.indexOf(card) + 1)}
            />
          ))}
        </Group>
      ))}
    </Box>
  );
}
