import { savedOptions } from '../../src/core/settings.ts';
import { arrange } from '../../src/games/chinchon/rules/arrange.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import { groupHand, sortHand } from '../../src/games/chinchon/rules/hand.ts';
import { DISPLAY_OPTIONS, type Sort, suitsFor } from '../../src/games/chinchon/rules/options.ts';
import { handNumber, isInPlay, seenTurns, type View } from '../../src/games/chinchon/rules/view.ts';
import {
  type Cursor,
  chosenCard,
  chosenSource,
  enterCuts,
  isChoosing,
  isCurtained,
} from '../../src/games/chinchon/table/cursor.ts';
import { publicSight, type SheetState } from '../../src/games/chinchon/table/sheet.ts';
import { cardList, type Naming, spokenNames } from '../../src/games/chinchon/words/cards.ts';
import { rulesInBrief } from '../../src/games/chinchon/words/help.ts';
import { hint } from '../../src/games/chinchon/words/hint.ts';
import { spokenSheet } from '../../src/games/chinchon/words/sheet.ts';
import { reEntryQuestion, spokenShowdown } from '../../src/games/chinchon/words/showdown.ts';
import {
  cutOffer,
  cutQuestion,
  cutWarning,
  prompt,
  spokenLog,
  turnSentence,
} from '../../src/games/chinchon/words/turns.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import type { Words } from '../../src/text/words.ts';
import { figure, namesOf } from '../../src/words/format.ts';
import { spokenSeries } from '../../src/words/series.ts';
import type { Narration, Settings, TableProps } from '../face.tsx';
import { playersAt } from './seating.ts';

type Lines = Narration['news'];

interface Scene extends TableProps<View, Cursor> {
  readonly text: Words;
  readonly view: View;
  readonly names: readonly string[];
  readonly named: Naming;
  readonly sort: Sort;
}

const rules = ({ text, view }: Scene): string => `${rulesInBrief(text, view.options).join('. ')}.`;

function totals({ text, sight, cursor }: Scene): string {
  const { leads, sheet } = text.chinchon;
  const each = playersAt(text, sight, cursor.cutOnShow).map((player) => {
    const remark = player.outIn ? ` (${sheet.out})` : player.leads ? ` (${leads})` : '';
    return `${player.name} ${figure(player.total)}${remark}`;
  });
  return `${text.common.total}: ${each.join(', ')}.`;
}

/** The turn that each of the others played last. */
function latestTurns({ text, view, names, named }: Scene): string[] {
  const others = seenTurns(view)
    .slice(-names.length)
    .filter((turn, place, turns) => turns.findLastIndex(({ seat }) => seat === turn.seat) === place)
    .filter(({ seat }) => seat !== view.seat);
  return others.map((turn) => turnSentence(text, names[turn.seat], turn, named));
}

function ownHand({
  text: { chinchon },
  view: { hand, phase, options },
  named,
  sort,
}: Scene): Lines {
  if (hand.length === 0) return [];
  const list = (cards: Cards): string => cardList(cards, named);
  const groups = groupHand(hand, sort, options).map(({ kind, cards }) =>
    kind ? `${chinchon[kind]}: ${list(cards)}` : list(cards),
  );
  const taken = hand.find((card) => phase.name === 'discard' && card === phase.taken);
  return [
    taken !== undefined && chinchon.spoken.youTook(named(taken)),
    `${chinchon.spoken.hand}: ${groups.join('; ')}. ${chinchon.loosePoints}: ${arrange(hand, options).points}.`,
  ];
}

/** The ways to cut, or the warning or question that a key has just been met with. */
export function aboutCutting(text: Words, view: View, cursor: Cursor, named: Naming): string {
  if (cursor.warnedOf !== undefined) return cutWarning(text, view, cursor.warnedOf);
  if (enterCuts(cursor)) return text.chinchon.enterCuts;
  return (cursor.askedToCut ? cutQuestion : cutOffer)(text, view, named);
}

function choices({ text, view, cursor, named, sort }: Scene): Lines {
  const { stock, pile, spoken, reEntry } = text.chinchon;
  const card = chosenCard(view, cursor);
  if (view.phase.name === 'reEntry')
    return [spoken.chosen(cursor.comesBack ? reEntry.comeBack : reEntry.leave)];
  if (card === undefined) {
    const piles = `${pile}: ${cardList(view.pile.slice(-1), named)}. ${stock}: ${view.stockSize}.`;
    return [piles, prompt(text, view), spoken.chosen(text.chinchon[chosenSource(cursor)])];
  }
  const place = sortHand(view.hand, sort, view.options).indexOf(card) + 1;
  return [
    prompt(text, view),
    aboutCutting(text, view, cursor, named),
    spoken.chosen(`${place}, ${named(card)}`),
  ];
}

function playing(told: Scene): Lines {
  const { text, sight, view, names } = told;
  const { hand, pass, lift, spoken } = text.chinchon;
  const isFirstRound = view.turns.length < names.length;
  const mover = names[view.toMove ?? 0];
  return [
    hand(handNumber(view)),
    view.sheet.length === 0 && isFirstRound && rules(told),
    ...latestTurns(told),
    `${text.common.turnOf(mover)}.`,
    isCurtained(sight) && `${pass(mover)} ${lift}`,
    isCurtained(sight) && isFirstRound && view.turns.length > 0 && spoken.earlierHands,
    ...ownHand(told),
  ];
}

function showdown(told: Scene): Lines {
  const { text, sight, view, names, named } = told;
  return [
    ...spokenShowdown(text, names, view, named),
    totals(told),
    reEntryQuestion(text, names, view),
    sight.finished && sight.series && spokenSeries(text, sight.players, sight.series),
  ];
}

export function narrateTable(
  text: Words,
  { sight, cursor }: TableProps<View, Cursor>,
  settings: Settings,
): Narration {
  const { view, players, hinting } = sight;
  const { advice, cutOnShow } = cursor;
  const looks = savedOptions(settings, DISPLAY_OPTIONS);
  const names = namesOf(text, players);
  const named = spokenNames(text, suitsFor(looks, view.options));
  const told = { text, sight, cursor, view, names, named, sort: looks.sort };
  const coached = hint(text, view, advice, named).join(' ');
  const table = cutOnShow ? latestTurns(told) : isInPlay(view) ? playing(told) : showdown(told);
  const own = isChoosing(sight, cursor)
    ? [...choices(told), hinting && `${text.common.coach}: ${coached}`]
    : [];
  const known = view.seats.flatMap(({ known }, seat) =>
    known.length > 0 ? `${names[seat]}. ${text.chinchon.holds}: ${cardList(known, named)}.` : [],
  );
  const turnedOver = (sight.views ?? []).map(
    ({ hand }, seat) =>
      seat !== view.seat && hand.length > 0 && `${names[seat]}: ${cardList(hand, named)}.`,
  );
  return {
    news: [...table, ...own, ...turnedOver],
    whole: isInPlay(view) ? [...known, totals(told), rules(told)] : [],
  };
}

export function narrateSheet({
  store,
  text,
  local: { page },
}: ScreenContext<SheetState>): Narration {
  const { view, players } = publicSight(store);
  const names = namesOf(text, players);
  const suits = suitsFor(savedOptions(store.getState().settings, DISPLAY_OPTIONS), view.options);
  const lines =
    page === 'sheet'
      ? spokenSheet(text, names, view.sheet)
      : spokenLog(text, names, view, spokenNames(text, suits));
  return { news: [text.chinchon[page].title, ...lines] };
}
