import { ANY_CARD } from '../../chinchon/rules.ts';
import { RULE_SETS } from '../../dice/scorecard.ts';
import { TARGET_NAMES, TARGET_ODDS, TARGET_RANGES, type Target } from '../../dice/targets.ts';
import { chanceOf } from '../../text/format.ts';
import { type Field, fieldOf } from '../field.ts';
import { type SetupScreen, type Store, textOf, update } from '../state.ts';

const LIMITS = [50, 100, 150, 200];
const CUT_MAXES = [ANY_CARD, 5, 3];

const plus = <T>(usual: readonly T[], given: T): T[] => [...new Set([...usual, given])];

/** The questions after the names. */
export function setupFields(store: Store, { game, seats, options, given }: SetupScreen): Field[] {
  const text = textOf(store);
  const { setup } = text.common;
  const set = (changes: Partial<SetupScreen['options']>): void =>
    update<SetupScreen>(store, { options: { ...options, ...changes } });
  if (game === 'challenge') return [];
  if (game === 'chinchon') {
    const cutName = (worth: number): string =>
      worth === ANY_CARD ? setup.anyCard : setup.upTo(worth);
    return [
      fieldOf(
        [setup.limit, setup.aboutLimit],
        plus(LIMITS, given.limit),
        options.limit,
        String,
        (limit) => set({ limit }),
      ),
      fieldOf(
        [setup.cutMax, setup.aboutCutMax],
        plus(CUT_MAXES, given.cutMax),
        options.cutMax,
        cutName,
        (cutMax) => set({ cutMax }),
      ),
    ];
  }

  const { rules, targets, exactTarget } = text.dice;
  const rulesField = fieldOf(
    [setup.rules, rules[options.rules][1]],
    RULE_SETS,
    options.rules,
    (name) => rules[name][0],
    (name) => set({ rules: name }),
  );
  if (seats.length > 1) return [rulesField];

  const offered = plus<Target>(TARGET_NAMES, given.target);
  const cellsOf = (target: Target): string[] =>
    typeof target === 'number'
      ? [exactTarget, String(target), '']
      : [
          targets[target],
          TARGET_RANGES[target].join('–'),
          chanceOf(text, TARGET_ODDS[options.rules][target]),
        ];
  const targetField = fieldOf(
    [setup.target, setup.aboutTarget],
    offered,
    options.target,
    (target) => cellsOf(target)[0],
    (target) => set({ target }),
  );
  const notes = [setup.range, setup.odds].map((label, line) => [
    label,
    ...offered.map((target) => cellsOf(target)[line + 1]),
  ]);
  return [rulesField, { ...targetField, notes }];
}
