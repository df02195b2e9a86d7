import type { ReactNode } from 'react';
import { showsChances } from '../../src/games/dice/rules/options.ts';
import { drawFaces } from '../../src/games/dice/words/boxes.ts';
import { targetChance } from '../../src/games/dice/words/hint.ts';
import { today } from '../../src/store/state.ts';
import { challengeTitle } from '../../src/words/challenge.ts';
import { useGame, useGameStore, useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { Board } from './Board.tsx';
import { Result } from './Result.tsx';
import { advisedPlay, type DiceProps, tableRemarks } from './talk.ts';

export function DiceTable(table: DiceProps): ReactNode {
  const text = useText();
  const { sight, cursor } = table;
  const shown = useGame(({ settings }) => showsChances(settings)) && !sight.past;
  const { die, box, outlook } = cursor;
  const { rules, round, rounds } = sight.view;
  const store = useGameStore();
  return (
    <Page
      title={
        sight.challenge
          ? challengeTitle(text, sight.challenge, today(store))
          : text.dice.ruleSets[rules].title
      }
      sight={sight}
      corner={sight.finished ? text.dice.result.title : text.dice.round(round, rounds)}
    >
      {sight.finished ? (
        <Result sight={sight} />
      ) : (
        <Board
          sight={sight}
          die={die}
          box={box}
          advised={advisedPlay(table)}
          remarks={tableRemarks(text, table, drawFaces)}
          chances={shown && typeof outlook === 'object' ? outlook.chances : undefined}
          targetChance={shown ? targetChance(text, outlook) : undefined}
        />
      )}
    </Page>
  );
}
