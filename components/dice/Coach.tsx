import { Text } from 'ink';
import type { ReactNode } from 'react';
import { positionOf } from '../../src/dice/coach.ts';
import { cardOf } from '../../src/dice/rules.ts';
import { jokerOf, openBoxes } from '../../src/dice/scorecard.ts';
import type { DiceScreen } from '../../src/store/state.ts';
import { costOf, hintOf, playName } from '../../src/text/dice.ts';
import { tabulate, unreadyOf } from '../../src/text/format.ts';
import { CoachSays } from '../CoachSays.tsx';
import { useText } from '../context.ts';
import { Prose } from '../Prose.tsx';

export function Coach({
  screen: { game, advice },
  width,
}: {
  screen: DiceScreen;
  width: number;
}): ReactNode {
  const text = useText();
  const card = cardOf(game);
  const joker = jokerOf(card.rules, openBoxes(card), game.dice);
  const why = joker && <Prose width={width}>{text.dice.joker[joker]}</Prose>;
  if (typeof advice !== 'object') {
    return (
      <>
        {why}
        <CoachSays words={unreadyOf(text, advice)} width={width} />
      </>
    );
  }
  const [action, worth] = hintOf(text, positionOf(game), advice);
  const others = advice.choices.slice(1, joker ? 2 : 4);
  const rows = others.map((choice) => [
    text.common.or(playName(text, choice.play)),
    costOf(text, advice, choice),
  ]);
  return (
    <>
      {why}
      <CoachSays words={joker ? action : `${action} ${worth}`} width={width} />
      <Text dimColor>{tabulate(rows, 'lr').join('\n')}</Text>
    </>
  );
}
