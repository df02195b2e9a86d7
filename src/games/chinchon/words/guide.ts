// The guided first match. Each take and discard has its own tip. A chance to cut in the first hand
// replaces that tip, and taking a wild brings one up when no other is due.

import type { GuideStage } from '../../../core/guide.ts';
import type { Words } from '../../../words/words.ts';
import { deckFor } from '../rules/deck.ts';
import { ANY_CARD, type Suits } from '../rules/options.ts';
import { isInPlay, type View } from '../rules/view.ts';
import { chinchonWords } from './words.ts';

const HANDS_GUIDED = 3;

const turnsOf = ({ turns }: View, seat: number | undefined): number =>
  turns.filter((turn) => turn.seat === seat).length;

export function guideStage(view: View, seat: number): GuideStage {
  const { sheet, phase } = view;
  if (phase.name === 'over' || sheet.length >= HANDS_GUIDED) return 'end';
  return sheet.length === 0 && turnsOf(view, seat) === 0 ? 'start' : 'middle';
}

export function guideTip(
  text: Words,
  view: View,
  suits: Suits,
  controls: 'keys' | 'touch',
): string | undefined {
  if (!isInPlay(view)) return undefined;
  const { guide, help } = chinchonWords(text);
  const { aim, melds, hint, sort, afterwards } = guide[controls];
  const { options, phase, sheet, cuts, seat } = view;
  const { cutMax, limit, cleanCut, wilds, layOff, reEntry, strictCut } = options;
  const taken = phase.name === 'discard' ? phase.taken : undefined;
  if (cuts.length > 0 && sheet.length === 0) return guide.mayCut;
  const byHand = [
    [
      aim,
      melds,
      guide.taking,
      guide.cutting(cutMax < ANY_CARD ? cutMax : undefined),
      wilds !== 'none' && guide.wilds[wilds],
      help.basics.ranks[suits][options.deck],
      hint,
      sort,
    ],
    // A hand may last only a turn or two, so what matters most comes first in each.
    [guide.scores(limit), guide.cleanCuts(cleanCut), layOff === 'on' && help.variants.layOff],
    [
      strictCut === 'on' && help.cutting.strict,
      reEntry !== 'off' && view.seats.length > 2 && help.variants.reEntry(reEntry === 'always'),
      afterwards,
    ],
  ];
  const tips = byHand[sheet.length]?.flatMap((tip) => tip || []);
  const tookWild = taken !== undefined && deckFor(options).isWild(taken);
  const due = tips?.[2 * turnsOf(view, seat) + Number(phase.name === 'discard')];
  return due ?? (tookWild ? guide.tookWild : undefined);
}
