import { Box } from 'ink';
import type { ReactNode } from 'react';
import { CARD_EDITOR } from '../../src/games/dice/editor/editor.ts';
import { DICE_PAD_TABLE } from '../../src/games/dice/pad/table.ts';
import { ALL_CARDS } from '../../src/games/dice/table/scorecard-keys.ts';
import { DICE_TABLE } from '../../src/games/dice/table/table.ts';
import { Lines } from '../Lines.tsx';
import { type GameScreens, renderer } from '../renderer.tsx';
import { tableRenderers } from '../table-renderers.tsx';
import { CardEditor, narrateCardEditor } from './CardEditor.tsx';
import { useSolidDice } from './Dice.tsx';
import { DicePad, narrateDicePad } from './DicePad.tsx';
import { DiceTable } from './DiceTable.tsx';
import { narrateAllCards, narrateDice } from './narration.ts';
import { DIE_SIZES, outlinedDie, solidDie } from './pips.ts';
import { AllCards } from './Scorecard.tsx';

/** Two dice, beside the menu. */
function Ornament(): ReactNode {
  const draw = useSolidDice() ? solidDie : outlinedDie;
  return [5, 6].map((face) => (
    <Box key={face} marginX={1} marginTop={face === 5 ? 2 : 0} height={5} flexShrink={0}>
      <Lines>{draw(DIE_SIZES[1], face, face === 6)}</Lines>
    </Box>
  ));
}

const SCREENS: GameScreens = {
  tables: [DICE_TABLE, DICE_PAD_TABLE],
  renderers: [
    ...tableRenderers(DICE_TABLE, DiceTable, narrateDice),
    ...tableRenderers(DICE_PAD_TABLE, DicePad, narrateDicePad),
    renderer(CARD_EDITOR, CardEditor, narrateCardEditor),
    renderer(ALL_CARDS, AllCards, narrateAllCards),
  ],
  Ornament,
};

export default (): GameScreens => SCREENS;
