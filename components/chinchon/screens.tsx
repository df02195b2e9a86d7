import { Box } from 'ink';
import type { ReactNode } from 'react';
import { filledIn, type Options } from '../../src/core/options.ts';
import { CHINCHON_PAD_TABLE } from '../../src/games/chinchon/pad/table.ts';
import { meldKind } from '../../src/games/chinchon/rules/melds.ts';
import { OPTIONS, RULE_SETS } from '../../src/games/chinchon/rules/options.ts';
import { handNumber, isInPlay } from '../../src/games/chinchon/rules/view.ts';
import type { ChinchonProps } from '../../src/games/chinchon/table/cursor.ts';
import { rowsIn, SHEET } from '../../src/games/chinchon/table/sheet.ts';
import { CHINCHON_TABLE } from '../../src/games/chinchon/table/table.ts';
import { EXAMPLE_RUNS, EXAMPLE_SET, rulesInBrief } from '../../src/games/chinchon/words/help.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { isPlayingOut } from '../../src/live/table-view.ts';
import { isNarrow } from '../../src/store/window.ts';
import { wrap } from '../../src/words/format.ts';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bold, good } from '../paint.ts';
import { type GameScreens, renderer } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { tableRenderers } from '../table-renderers.tsx';
import { useCardStyle } from './card-style.ts';
import { bracket, Group, groupWidth } from './Group.tsx';
import { narrateSheet, narrateTable } from './narration.ts';
import { NarrowPlaying, Playing, PublicTable } from './Playing.tsx';
import { PlayingCard } from './PlayingCard.tsx';
import { ChinchonPad } from './pad/ChinchonPad.tsx';
import { narrateChinchonPad } from './pad/narration.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { SheetScreen } from './SheetScreen.tsx';
import { Showdown } from './Showdown.tsx';
import { hasNoSeat } from './seats.ts';

/** The columns to leave for the title, the game's number in a series, and NOT SAVED. */
const LEFT_OF_CORNER = 36;

/** While the computers finish a match, hands go by too fast to follow, so only the sheet shows. */
function PlayingOut({ table }: ChinchonProps): ReactNode {
  const text = useText();
  const room = useRoom();
  return (
    <Box flexDirection="column" alignItems="center" marginTop={1} rowGap={1}>
      <Lines>{wrap(text.common.playingOut, room.width).map((line) => bold(line))}</Lines>
      <ScoreSheet table={table} lines={table.view.sheet} width={room.width} rows={rowsIn(room)} />
    </Box>
  );
}

function ChinchonTable(props: ChinchonProps): ReactNode {
  const { table, cursor } = props;
  const text = useText();
  const room = useRoom();
  const { view } = table;
  const hand = chinchonWords(text).hand(handNumber(view));
  const rules = rulesInBrief(text, view.options).slice(0, 3);
  const corner = rules
    .map((_, left) => [...rules.slice(0, rules.length - left), hand].join(' · '))
    .find((line) => line.length <= room.width - LEFT_OF_CORNER);
  const InPlay = isNarrow(room) ? NarrowPlaying : hasNoSeat(table) ? PublicTable : Playing;
  const InTurn = isInPlay(view) || cursor.cutOnShow ? InPlay : Showdown;
  return (
    <ScreenLayout title={chinchonWords(text).game.title} table={table} corner={corner ?? hand}>
      {isPlayingOut(table) ? <PlayingOut {...props} /> : <InTurn {...props} />}
    </ScreenLayout>
  );
}

/** The sevens of coins, cups and swords, beside the menu. */
function Ornament(): ReactNode {
  const style = useCardStyle(RULE_SETS.spanish);
  return [30, 18, 6].map((card, place) => (
    <Box key={card} marginTop={place % 2}>
      <PlayingCard card={card} size="small" style={style} />
    </Box>
  ));
}

/** The help's set and run, as they would lie on the table. */
function HelpPicture({ options: chosen }: { options: Options }): ReactNode {
  const words = chinchonWords(useText());
  const options = filledIn(OPTIONS, chosen);
  const style = useCardStyle(options);
  const size = isNarrow(useRoom()) ? 'slim' : 'medium';
  return (
    <Box columnGap={6}>
      {[EXAMPLE_SET, EXAMPLE_RUNS[options.deck]].map((cards, place) => (
        <Group
          key={place}
          label={bracket(
            good(words[meldKind(cards, options)]),
            groupWidth(cards.length, size),
            good,
          )}
        >
          {cards.map((card) => (
            <PlayingCard key={card} card={card} size={size} style={style} />
          ))}
        </Group>
      ))}
    </Box>
  );
}

const SCREENS: GameScreens = {
  tables: [CHINCHON_TABLE, CHINCHON_PAD_TABLE],
  renderers: [
    ...tableRenderers(CHINCHON_TABLE, ChinchonTable, narrateTable),
    ...tableRenderers(CHINCHON_PAD_TABLE, ChinchonPad, narrateChinchonPad),
    renderer(SHEET, SheetScreen, narrateSheet),
  ],
  Ornament,
  HelpPicture,
};

export default (): GameScreens => SCREENS;
