import { type Binding, stepOf } from './binding.ts';
import { type SheetScreen, type Store, update } from './state.ts';

export const SHEET_ROWS = 15;

export function sheetKeys(store: Store, { match, scroll }: SheetScreen): Binding[] {
  const most = match.sheet.length - SHEET_ROWS;
  const run = (index: number): void =>
    update<SheetScreen>(store, { scroll: Math.max(0, Math.min(scroll - stepOf(index), most)) });
  return most > 0 ? [{ keys: ['Up', 'Down'], label: ['↑↓', 'scroll'], run }] : [];
}
