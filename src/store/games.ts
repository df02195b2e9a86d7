import { type ChinchonRecord, replayChinchon } from '../chinchon/record.ts';
import { FORMAT_VERSION } from '../core/record.ts';
import { challengeOf, type DiceRecord, replayDice } from '../dice/record.ts';
import type { Save } from '../storage/format.ts';
import { dateOf } from '../text/format.ts';
import { chinchonTable } from './chinchon/table.ts';
import { diceTable } from './dice/table.ts';
import { attempt, keep } from './saving.ts';
import type { GameScreen, State, Store } from './state.ts';

export function tableOf(save: Save): GameScreen {
  return save.name === 'dice' ? diceTable(save) : chinchonTable(save);
}

type Plan<Record extends DiceRecord | ChinchonRecord> = Pick<
  Record,
  'game' | 'players' | 'options' | 'challenge'
> & {
  readonly seed?: string;
};
export type NewGame = Plan<DiceRecord> | Plan<ChinchonRecord>;

const challengeFile = (store: Store, date: string): string =>
  store.getState().world.saves.pathOf(`challenge-${date}.json`);

export const todayOf = (store: Store): string => dateOf(store.getState().world.now());

export function startGame(store: Store, plan: NewGame): void {
  const { world } = store.getState();
  const updated = world.now().toISOString();
  const record = {
    ...plan,
    version: FORMAT_VERSION,
    seed: plan.seed ?? world.newSeed(),
    marks: plan.seed === undefined || plan.challenge ? [] : ['seed'],
    updated,
    moves: [],
  } as DiceRecord | ChinchonRecord;
  const name = `${updated.slice(0, 19).replace(/:/g, '-')}-${plan.game}-${world.newSeed().slice(0, 6)}.json`;
  const file = plan.challenge ? challengeFile(store, plan.challenge) : world.saves.pathOf(name);
  store.setState({ under: [] });
  keep(
    store,
    record.game === 'dice'
      ? diceTable({ file, record, game: replayDice(record) })
      : chinchonTable({ file, record, match: replayChinchon(record) }),
  );
}

export function startChallenge(store: Store, player: string): void {
  startGame(store, { game: 'dice', players: [player], ...challengeOf(todayOf(store)) });
}

/** Shows a saved game over the screens `under` it. */
export function openGame(store: Store, file: string, under: State['under'] = []): void {
  const save = attempt(store, () => store.getState().world.saves.open(file));
  if (save) store.setState({ screen: tableOf(save), under });
}

/** The file of today's first attempt, if there has been one. */
export function attemptToday(store: Store): string | undefined {
  const file = challengeFile(store, todayOf(store));
  return store.getState().world.saves.has(file) ? file : undefined;
}
