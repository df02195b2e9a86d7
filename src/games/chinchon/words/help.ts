// The help pages, which describe only the rules that this match is played by.

import { figure } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { ACE_OF_COINS } from '../rules/cards.ts';
import { cleanScore, type Scoring } from '../rules/cut.ts';
import { ANY_CARD, type ChinchonOptions, OPTIONS, type Suits } from '../rules/options.ts';
import { briefNames, cardList, fullNames } from './cards.ts';
import type { ChinchonWords } from './en.ts';
import { chinchonWords } from './words.ts';

/** The cards for the examples: three sevens, and a run of three that ends in a jack. */
export const EXAMPLE_SET = [6, 18, 30];
export const EXAMPLE_RUNS = { 48: [43, 44, 45], 40: [41, 42, 45] };

function page(title: string, ...sections: (string | false)[][]): HelpPage {
  const filled = sections.filter((lines) => lines.slice(1).some(Boolean));
  const lines = filled.flatMap((section) => ['', ...section]).filter((line) => line !== false);
  return { title, lines: lines.slice(1) };
}

/** `controls` has the sentences that tell what to press, if they aren't the terminal's. */
export function rulePages(
  text: Words,
  { options, oldScoring }: Scoring,
  suits: Suits,
  controls?: ChinchonWords['page']['help'],
): HelpPage[] {
  const { basics, cutting, variants } = chinchonWords(text).help;
  const { turn, aids, any, upTo } = controls ?? { ...basics, ...cutting };
  const { deck, wilds, cutMax, limit, layOff, reEntry, strictCut, opener } = options;
  const named = briefNames(text, suits);
  const pages = [
    page(
      basics.title,
      [basics.aimHeading, basics.aim(limit)],
      [basics.turnHeading, turn],
      [basics.aidsHeading, aids],
    ),
    {
      ...page(basics.meldsTitle, [
        basics.meldsHeading,
        basics.set(cardList(EXAMPLE_SET, named)),
        basics.run(cardList(EXAMPLE_RUNS[deck], named)),
        `${basics.ranks[suits][deck]} ${basics.oneMeld}`,
      ]),
      hasPicture: true,
    },
    page(
      cutting.title,
      [
        cutting.heading,
        `${cutMax < ANY_CARD ? upTo(cutMax) : any} ${cutting.opener[opener]}`,
        strictCut === 'on' && cutting.strict,
      ],
      [
        cutting.scoresHeading,
        cutting.oneLoose,
        (oldScoring ? cutting.oldAllMelded : cutting.allMelded)(
          figure(cleanScore('allMelded', options)),
        ),
        wilds === 'none' ? cutting.chinchon : cutting.pureChinchon,
        Boolean(oldScoring) && cutting.oldScoring,
      ],
      [cutting.endHeading, cutting.end(limit)],
    ),
    page(
      variants.title,
      [
        variants.wildsHeading,
        wilds === 'ace' && variants.ace(fullNames(text, suits)(ACE_OF_COINS)),
        wilds === 'jokers' && variants.jokers,
        wilds !== 'none' && variants.oneWild(figure(cleanScore('oneWild', options))),
        wilds === 'jokers' && variants.twoWilds(figure(cleanScore('twoWilds', options))),
      ],
      [variants.layOffHeading, layOff === 'on' && variants.layOff],
      [variants.reEntryHeading, reEntry !== 'off' && variants.reEntry(reEntry === 'always')],
    ),
  ];
  return pages.filter(({ lines }) => lines.length > 0);
}

/** Each rule that a player has to bear in mind, in a few words. */
export function rulesInBrief(text: Words, options: ChinchonOptions): string[] {
  const { rules } = chinchonWords(text);
  const { deck, wilds, cutMax, limit, cleanCut, layOff, reEntry, strictCut } = options;
  const all = [
    cutMax < ANY_CARD ? rules.cutMax(cutMax) : rules.anyCut,
    wilds !== 'none' && rules.wilds[wilds],
    rules.limit(limit),
    cleanCut !== OPTIONS.cleanCut.usual && rules.cleanCut(figure(cleanScore('allMelded', options))),
    deck === 40 && rules.shortDeck,
    layOff === 'on' && rules.layOff,
    reEntry !== 'off' && rules.reEntry[reEntry],
    strictCut === 'on' && rules.strictCut,
  ];
  return all.filter((rule) => rule !== false);
}
