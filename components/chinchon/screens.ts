import { SHEET } from '../../src/games/chinchon/table/sheet.ts';
import { CHINCHON_TABLE } from '../../src/games/chinchon/table/table.ts';
import type { Table } from '../../src/store/state.ts';
import { type Face, face, tableFace } from '../face.tsx';
import { ChinchonTable } from './ChinchonTable.tsx';
import { narrateSheet, narrateTable } from './narration.ts';
import { Sheet } from './Sheet.tsx';

export const CHINCHON_TABLES: readonly Table[] = [CHINCHON_TABLE];

export const CHINCHON_FACES: readonly Face[] = [
  tableFace(CHINCHON_TABLE, ChinchonTable, narrateTable),
  face(SHEET, Sheet, narrateSheet),
];
