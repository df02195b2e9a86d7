import { type Card, type Cards, rankOf, suitOf } from '../../src/chinchon/cards.ts';
import { groupsOf, orderOf, type Sort } from '../../src/chinchon/hand.ts';
import { arrange } from '../../src/chinchon/melds.ts';
import { totalsOf } from '../../src/chinchon/rules.ts';
import { isComputerAtCards, isInPlay, viewerOf } from '../../src/store/chinchon/table.ts';
import type { ChinchonScreen, SheetScreen, State } from '../../src/store/state.ts';
import { showsHint } from '../../src/store/tables.ts';
import {
  arithmeticOf,
  cutOffer,
  hintOf,
  latestTurnOf,
  promptOf,
  verdictOf,
} from '../../src/text/chinchon.ts';
import { namesOf, unreadyOf } from '../../src/text/format.ts';
import type { Text } from '../../src/text/text.ts';
import type { Narration } from './Narrator.tsx';

function cardName({ chinchon: { spoken } }: Text, card: Card): string {
  return spoken.card(spoken.ranks[rankOf(card)], spoken.suits[suitOf(card)]);
}

function handLine(text: Text, hand: Cards, sort: Sort): string {
  const groups = groupsOf(hand, sort).map(({ kind, cards }) => {
    const names = cards.map((card) => cardName(text, card)).join(', ');
    return kind ? `${text.chinchon[kind]}: ${names}` : names;
  });
  return `${groups.join('; ')}.`;
}

export function narrateChinchon(text: Text, state: State, screen: ChinchonScreen): Narration {
  const words = text.chinchon;
  const { common } = text;
  const { record, match, curtain, card, source, advice } = screen;
  const { hands, sheet, seat, phase, pile, stock } = match;
  const { sort } = state.settings;
  const named = (each: Card): string => cardName(text, each);
  const names = namesOf(text, record.players);
  const scores = totalsOf(sheet).map((total, owner) => `${names[owner]} ${total}`);
  const totals = `${common.total}: ${scores.join(', ')}. ${words.limit(match.options.limit)}.`;
  if (!isInPlay(match)) {
    const shown = hands.map(
      (hand, owner) =>
        `${names[owner]}: ${handLine(text, hand, 'melds')} ${words.loosePoints}: ${arithmeticOf(sheet[sheet.length - 1], owner)}.`,
    );
    return { news: [...verdictOf(text, record, match), ...shown, totals], whole: [] };
  }

  const viewer = viewerOf(screen);
  const table = [
    words.hand(sheet.length + 1),
    latestTurnOf(text, names[1 - viewer], match, 1 - viewer, named),
  ];
  if (curtain) return { news: [...table, words.curtain(names[seat])], whole: [totals] };
  const hand = hands[viewer];
  const mine = !isComputerAtCards(screen);
  const hint =
    typeof advice === 'object' ? hintOf(text, match, advice, named) : unreadyOf(text, advice);
  const news = [
    ...table,
    viewer === seat && phase.name === 'discard' && words.spoken.youTook(named(phase.taken)),
    `${words.spoken.hand}: ${handLine(text, hand, sort)} ${words.loosePoints}: ${arrange(hand).points}.`,
    mine &&
      phase.name === 'take' &&
      `${words.pile}: ${named(pile[pile.length - 1])}. ${words.stock}: ${stock.length}.`,
    mine ? promptOf(text, match) : `${common.turnOf(names[seat])}.`,
    mine && cutOffer(text, match, named),
    mine &&
      words.spoken.chosen(
        card === undefined
          ? words[source]
          : `${orderOf(hand, sort).indexOf(card) + 1}, ${named(card)}`,
      ),
    mine && showsHint(state, screen) && `${common.coach}: ${hint}`,
  ];
  return { news: news.filter((line) => typeof line === 'string'), whole: [totals] };
}

export function narrateSheet(text: Text, { record, match: { sheet } }: SheetScreen): string[] {
  const words = text.chinchon;
  const names = namesOf(text, record.players);
  const hands = sheet.map(({ cutter, scores }, hand) => {
    const points = scores.map((score, seat) => `${names[seat]} ${score}`).join(', ');
    return `${words.hand(hand + 1)}: ${points}. ${words.showdown.cuts(names[cutter])}`;
  });
  return [words.sheet.title, ...(hands.length > 0 ? hands : [words.sheet.empty])];
}
