import type { Table } from '../../src/store/state.ts';
import type { Face } from '../face.tsx';

export const DICE_TABLES: readonly Table[] = [];

export const DICE_FACES: readonly Face[] = [];
