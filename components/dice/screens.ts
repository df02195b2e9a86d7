import { ALL_CARDS } from '../../src/games/dice/table/keys.ts';
import { DICE_TABLE } from '../../src/games/dice/table/table.ts';
import type { Table } from '../../src/store/state.ts';
import { type Face, face, tableFace } from '../face.tsx';
import { AllCards } from './AllCards.tsx';
import { DiceTable } from './DiceTable.tsx';
import { narrateAllCards, narrateDice } from './narration.ts';

export const DICE_TABLES: readonly Table[] = [DICE_TABLE];

export const DICE_FACES: readonly Face[] = [
  tableFace(DICE_TABLE, DiceTable, narrateDice),
  face(ALL_CARDS, AllCards, narrateAllCards),
];
