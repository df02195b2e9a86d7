import { cycle } from '../../core/lists.ts';
import { type BoxId, boxesIn } from '../../dice/rule-sets.ts';
import { type Binding, clicks, digits, type Press, stepOf, WHEEL } from '../binding.ts';
import { notify } from '../state.ts';
import { awaitingHint } from '../table/hints.ts';
import { type TypedNumber, withDigit } from './box-number.ts';
import { advisedBox, type DiceContext, firstBox } from './cursor.ts';

/** The keys that choose a box and write it. */
export function cardKeys(at: DiceContext): Binding[] {
  const { store, text, sight, local, set, play, refusal } = at;
  const { keys, notices, refusals } = text.dice;
  const { view } = sight;
  const { box } = local;
  const boxes = boxesIn(view.rules);
  const unrolled = view.dice.length === 0 && refusals.rollFirst;

  // The cursor goes even to a box that is taken, so that Enter can't land in the one it was on.
  function choose(chosen: BoxId, typed?: TypedNumber): void {
    set({ box: chosen, typed, followsHint: false });
    if (typed?.number !== 1) notify(store, refusal({ type: 'write', box: chosen }) || '');
  }

  function type(digit: number, press: Press): void {
    const typed = withDigit(local.typed, digit, press.at, boxes.length);
    if (typed.number === 0) notify(store, notices.noSuchBox(boxes.length));
    else choose(boxes[typed.number - 1], typed);
  }

  const click: Binding = {
    keys: clicks('box', boxes.length),
    refusal: unrolled,
    run: (index) => (boxes[index] === box ? play({ type: 'write', box }) : choose(boxes[index])),
  };
  if (!box) {
    const toCard = (): void =>
      set({ box: advisedBox(local.advice) ?? firstBox(view), followsHint: false });
    return [
      {
        keys: ['Tab', 'Up', 'Down', ...WHEEL],
        label: ['Tab', keys.card],
        refusal: unrolled,
        run: toCard,
      },
      { keys: [...'06789'], refusal: unrolled || notices.onDice, run() {} },
      click,
    ];
  }
  const stops = boxes.filter((each) => each === box || view.offers.some((to) => to.box === each));
  return [
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: [`↑↓ 1-${boxes.length}`, keys.box],
      run: (index) => choose(cycle(stops, box, stepOf(index))),
    },
    { keys: ['0', ...digits(9)], run: type },
    {
      keys: ['Enter'],
      label: ['Enter', keys.write],
      refusal: local.followsHint && awaitingHint(at, local.advice),
      final: true,
      run: () => play({ type: 'write', box }),
    },
    click,
  ];
}
