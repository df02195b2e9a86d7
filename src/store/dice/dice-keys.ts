import { cycle } from '../../core/lists.ts';
import { SLOTS } from '../../dice/moves.ts';
import { type Binding, clicks, digits, stepOf } from '../binding.ts';
import { notify } from '../state.ts';
import type { DiceContext } from './cursor.ts';

export const ROLL_KEYS = ['l', 'r', ' '];

/** The keys that roll and freeze. */
export function diceKeys({
  store,
  text,
  sight,
  local,
  set,
  play,
  refusal,
}: DiceContext): Binding[] {
  const { keys, notices } = text.dice;
  const { frozen } = sight.view;
  const { die, box, typed } = local;
  const cantFreeze = refusal({ type: 'freeze', slots: [] });
  const toDice = (slot = die): void =>
    set({ die: slot, box: undefined, typed: undefined, followsHint: false });
  const toggle = (slot: number): void =>
    play({
      type: 'freeze',
      slots: SLOTS.filter((each) => frozen.includes(each) !== (each === slot)),
    });

  function roll(): void {
    if (!typed) return play({ type: 'roll' });
    // Whoever types numbers and then rolls has taken them for freezing.
    toDice();
    notify(store, notices.backToDice);
  }

  function step(index: number): void {
    if (die === undefined) toDice(index === 0 ? SLOTS.length - 1 : 0);
    else toDice(box ? die : cycle(SLOTS, die, stepOf(index)));
  }

  const onDice: Binding[] = [
    { keys: digits(SLOTS.length), label: ['1-5', keys.freeze], refusal: cantFreeze, run: toggle },
    {
      keys: ['Enter'],
      label: ['Enter', keys.freezeChosen],
      minor: true,
      refusal: cantFreeze || (die === undefined && notices.noDie),
      run: () => die !== undefined && toggle(die),
    },
  ];
  const onCard: Binding[] = [
    {
      keys: ['Tab'],
      label: ['Tab', keys.dice],
      minor: true,
      refusal: cantFreeze,
      run: () => toDice(),
    },
  ];
  return [
    {
      keys: ROLL_KEYS,
      label: ['L', typed ? keys.dice : keys.roll],
      refusal: refusal({ type: 'roll' }),
      final: true,
      run: roll,
    },
    ...(box ? onCard : onDice),
    {
      keys: ['Left', 'Right'],
      label: box ? undefined : ['←→', keys.die],
      minor: true,
      refusal: cantFreeze,
      run: step,
    },
    { keys: clicks('die', SLOTS.length), refusal: cantFreeze, run: toggle },
  ];
}
