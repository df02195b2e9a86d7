import type { Settings } from '../../src/core/settings.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import { suitsFor } from '../../src/games/chinchon/rules/options.ts';
import {
  bestCleanCut,
  handNumber,
  isInPlay,
  seenTurns,
  type View,
} from '../../src/games/chinchon/rules/view.ts';
import {
  type ChinchonProps,
  type Cursor,
  chosenCard,
  chosenSource,
  enterCuts,
  isChoosing,
  isComparing,
  isCurtained,
  type Moving,
} from '../../src/games/chinchon/table/cursor.ts';
import { layHand } from '../../src/games/chinchon/table/hand.ts';
import {
  groupHand,
  type HandOrder,
  handOrder,
  sortHand,
} from '../../src/games/chinchon/table/order.ts';
import type { SheetState } from '../../src/games/chinchon/table/sheet.ts';
import { cardList, type Naming, spokenNames } from '../../src/games/chinchon/words/cards.ts';
import { rulesInBrief } from '../../src/games/chinchon/words/help.ts';
import { hintSentence, otherMoveSentences } from '../../src/games/chinchon/words/hint.ts';
import { spokenSheet } from '../../src/games/chinchon/words/sheet.ts';
import { reEntryQuestion, spokenShowdown } from '../../src/games/chinchon/words/showdown.ts';
import {
  cutValue,
  cutWarning,
  prompt,
  spokenLog,
  turnSentence,
} from '../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { isPlayingOut } from '../../src/live/table-view.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { figure, namesOf } from '../../src/words/format.ts';
import { spokenSeries } from '../../src/words/series.ts';
import type { Words } from '../../src/words/words.ts';
import type { Narration } from '../renderer.tsx';
import { whoseTurn } from '../turn.ts';
import { playersAt } from './seats.ts';

type Lines = Narration['news'];

interface Scene extends ChinchonProps {
  readonly text: Words;
  readonly view: View;
  readonly names: readonly string[];
  readonly named: Naming;
  readonly order: HandOrder;
}

const rules = ({ text, view }: Scene): string => `${rulesInBrief(text, view.options).join('. ')}.`;

function totals({ text, table, cursor }: Scene): string {
  const { leads, sheet } = chinchonWords(text);
  const each = playersAt(text, table, cursor.cutOnShow).map((player) => {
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

function ownHand({ text, view: { hand, phase, options }, named, order }: Scene): Lines {
  const chinchon = chinchonWords(text);
  if (hand.length === 0) return [];
  const list = (cards: Cards): string => cardList(cards, named);
  const groups = groupHand(hand, order, options).map(
    ({ kind, cards, number }) => `${chinchon[kind]}${number ? ` ${number}` : ''}: ${list(cards)}`,
  );
  const taken = hand.find((card) => phase.name === 'discard' && card === phase.taken);
  return [
    taken !== undefined && chinchon.spoken.youTook(named(taken)),
    `${chinchon.spoken.hand}: ${groups.join('; ')}. ${chinchon.loosePoints}: ${layHand(hand, options).points}.`,
  ];
}

export const movingPrompt = (text: Words, { isHeld }: Moving): string =>
  chinchonWords(text)[isHeld ? 'promptPlace' : 'promptPickUp'];

/** The warning or question about cutting that the last key brought up, or else how to cut. */
export function aboutCutting(text: Words, view: View, cursor: Cursor, named: Naming): string {
  if (cursor.moving) return '';
  if (cursor.warnedOf !== undefined) return cutWarning(text, view, cursor.warnedOf);
  const words = chinchonWords(text);
  if (enterCuts(cursor)) return words.enterCuts;
  const cut = cursor.askedToCut ? bestCleanCut(view) : view.cuts.at(0);
  if (!cut) return '';
  const [card, score] = [named(cut.card), cutValue(cut)];
  return cursor.askedToCut ? words.passUpCut(score, card) : words.canCut(card, score);
}

function choices({ text, view, cursor, named, order }: Scene): Lines {
  const { stock, pile, spoken, reEntry } = chinchonWords(text);
  const card = chosenCard(view, cursor);
  if (view.phase.name === 'reEntry')
    return [spoken.chosen(cursor.comesBack ? reEntry.comeBack : reEntry.leave)];
  if (card === undefined) {
    const piles = `${pile}: ${cardList(view.pile.slice(-1), named)}. ${stock}: ${view.stockSize}.`;
    return [piles, prompt(text, view), spoken.chosen(chinchonWords(text)[chosenSource(cursor)])];
  }
  const place = sortHand(view.hand, order, view.options).indexOf(card) + 1;
  const cut = view.cuts.find((each) => each.card === card);
  const note = cut ? `, ${chinchonWords(text).cut} ${cutValue(cut)}` : '';
  return [
    cursor.moving ? movingPrompt(text, cursor.moving) : prompt(text, view),
    aboutCutting(text, view, cursor, named),
    spoken.chosen(`${place}, ${named(card)}${note}`),
  ];
}

function playing(scene: Scene): Lines {
  const { text, table, view, names } = scene;
  const { hand, pass, lift, spoken } = chinchonWords(text);
  const isFirstRound = view.turns.length < names.length;
  const mover = names[view.toMove ?? 0];
  return [
    hand(handNumber(view)),
    view.sheet.length === 0 && isFirstRound && rules(scene),
    ...latestTurns(scene),
    `${whoseTurn(text, table)}.`,
    isCurtained(scene) && `${pass(mover)} ${lift}`,
    isCurtained(scene) && isFirstRound && view.turns.length > 0 && spoken.earlierHands,
    ...ownHand(scene),
  ];
}

function showdown(scene: Scene): Lines {
  const { text, table, view, names, named } = scene;
  return [
    ...spokenShowdown(text, names, view, named),
    totals(scene),
    reEntryQuestion(text, names, view),
    table.finished && table.series && spokenSeries(text, table.series),
  ];
}

/** A lesson's words, or else a hint, or else the tutor's remark on an earlier move. */
export function coachSentence(
  text: Words,
  props: ChinchonProps,
  named: Naming,
): string | undefined {
  const { table, cursor, hinting, comparing, past, lesson, tutor } = props;
  if (lesson || !hinting || !isChoosing(props)) return lesson ?? tutor;
  return hintSentence(text, table.view, cursor.advice, named, comparing || past);
}

export function narrateTable(text: Words, props: ChinchonProps, settings: Settings): Narration {
  const { table, cursor, allViews = [] } = props;
  const { view, players } = table;
  const { cutOnShow } = cursor;

  const names = namesOf(text, players);
  if (isPlayingOut(table))
    return { news: [text.common.playingOut, ...spokenSheet(text, names, view.sheet).slice(-1)] };
  const named = spokenNames(text, suitsFor(settings, view.options));
  const scene = { ...props, text, view, names, named, order: handOrder(settings, table) };
  const coached = coachSentence(text, props, named);
  const news = cutOnShow ? latestTurns(scene) : isInPlay(view) ? playing(scene) : showdown(scene);
  const own = [
    ...(isChoosing(props) || cursor.moving ? choices(scene) : []),
    coached && `${text.common.coach}: ${coached}`,
    ...(isComparing(props) ? otherMoveSentences(text, view, cursor.others, named) : []),
  ];
  const known = view.seats.flatMap(({ known }, seat) =>
    known.length > 0
      ? `${names[seat]}. ${chinchonWords(text).holds}: ${cardList(known, named)}.`
      : [],
  );
  const turnedOver = allViews.map(
    ({ hand }, seat) =>
      seat !== view.seat && hand.length > 0 && `${names[seat]}: ${cardList(hand, named)}.`,
  );
  return {
    news: [...news, ...own, ...turnedOver],
    whole: isInPlay(view) ? [...known, totals(scene), rules(scene)] : [],
  };
}

export function narrateSheet({
  store,
  text,
  local: { page, publicView },
}: ScreenContext<SheetState>): Narration {
  const { view, players } = publicView();
  const names = namesOf(text, players);
  const suits = suitsFor(store.getState().settings, view.options);
  const lines =
    page === 'sheet'
      ? spokenSheet(text, names, view.sheet)
      : spokenLog(text, names, view, spokenNames(text, suits));
  return { news: [chinchonWords(text)[page].title, ...lines] };
}
