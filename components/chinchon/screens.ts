import type { Table } from '../../src/store/state.ts';
import type { Face } from '../face.tsx';

export const CHINCHON_TABLES: readonly Table[] = [];

export const CHINCHON_FACES: readonly Face[] = [];
