// What is said over the dice: the latest turn, whose turn it is, and the coach.

import { type ReactNode, useEffect, useRef } from 'react';
import type { GuideState } from '../../../src/core/guide.ts';
import type { Coached, PageTurn } from '../../../src/games/dice/page/turn.ts';
import { isFiveAlike } from '../../../src/games/dice/rules/dice.ts';
import { SLOTS } from '../../../src/games/dice/rules/play.ts';
import { type BoxScore, boxRule } from '../../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../../src/games/dice/rules/view.ts';
import {
  boxName,
  boxTerms,
  ruleSetWords,
  scoreWords,
  spellFaces,
} from '../../../src/games/dice/words/boxes.ts';
import { guideTip } from '../../../src/games/dice/words/guide.ts';
import { hintWords, studyWords } from '../../../src/games/dice/words/hint.ts';
import { needsRemarks, ruleRemarks } from '../../../src/games/dice/words/turn.ts';
import { verdictWords } from '../../../src/games/dice/words/verdicts.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { store } from '../../../src/page/store.ts';
import { nameOf, noAnswerYet } from '../../../src/words/format.ts';
import { graded } from '../../../src/words/verdicts.ts';
import type { Words } from '../../../src/words/words.ts';
import { useText } from '../../page/hooks.ts';
import { isYou } from '../../page/Seats.tsx';
import { Latest, Says } from '../../page/Turn.tsx';
import { turnLine } from '../../page/Waiting.tsx';

/** The last few turns as sentences, the latest first. */
export function latestTurns(text: Words, table: TableView<View>): string[] {
  const { wrote, youWrote } = diceWords(text).page;
  const { turns, rulesId } = table.view;
  return turns
    .slice(-4)
    .reverse()
    .map((entry) => {
      const score = scoreWords(text, rulesId, entry);
      return isYou(table, entry.seat)
        ? youWrote(score)
        : wrote(nameOf(text, table.players[entry.seat]), score);
    });
}

export function writeLabel(text: Words, entry: BoxScore | undefined): string {
  const { write } = diceWords(text).page;
  return entry ? `${write} ${entry.points}${entry.bonus ? ` +${entry.bonus}` : ''}` : write;
}

export function hintLine(text: Words, { table, advice }: Coached): string {
  return typeof advice === 'object'
    ? hintWords(text, table.view, advice, spellFaces).why
    : noAnswerYet(text, advice);
}

/**
 * The verdict on a written box is hidden while others roll, and is shown again when that player's
 * next turn starts.
 */
function tutorLine(text: Words, { tutor, isOwn, entry, table }: PageTurn): string {
  if (!tutor || entry) return '';
  const { view, seats, players } = table;
  const { seat } = tutor.view;
  const turnsSince = view.turns.length - tutor.view.turns.length;
  const isJustWritten = turnsSince === 1 && view.dice.length === 0;
  if (!isJustWritten && !(isOwn && seat === view.seat)) return '';
  const { played, why, loss } = verdictWords(text, tutor.view, tutor.verdict, spellFaces);
  const whose = seats.length > 1 ? `${nameOf(text, players[seat])}: ` : '';
  const grade = whose + graded(text, tutor.verdict.grade, loss);
  if (tutor.verdict.grade === 'best') return `${grade}: ${played}.`;
  return turnsSince > 1 ? `${text.review.played(played)}. ${grade}. ${why}` : `${grade}. ${why}`;
}

/** What the player can do now or, in the last round, has to score. */
function promptLine(text: Words, { table, isOwn, entry, frozen }: PageTurn): string {
  const { view, players } = table;
  const { terms, page, rollsLeft, round } = diceWords(text);
  const [needs] = needsRemarks(text, view, nameOf(text, players[view.seat]));
  const study = studyWords(text, table);
  if (table.awaitsSetupMove) return text.ownRules.notSetUp;
  if (needs) return needs.words;
  if (!isOwn)
    return view.dice.length > 0 && view.rollsLeft > 0 && !isFiveAlike(view.dice)
      ? `${rollsLeft(view.rollsLeft)}.`
      : study;
  if (entry) {
    const rule = boxRule(view.rulesId, entry.box);
    const about = terms.sentence(
      boxName(text, view.rulesId, rule.id),
      boxTerms(text, view.rulesId, rule),
    );
    const { noFit, canRoll } = page.prompts;
    return entry.points > 0 ? about : `${about} ${noFit}${view.rollsLeft > 0 ? ` ${canRoll}` : ''}`;
  }
  if (view.dice.length === 0)
    return study
      ? `${page.prompts.roll} ${study}.`
      : `${round(view.round, view.rounds)}. ${page.prompts.roll}`;
  if (view.offers[0].bonus) return page.prompts.withBonus(view.offers[0].bonus);
  if (view.rollsLeft === 0 || isFiveAlike(view.dice)) return page.prompts.box;
  return frozen.length === SLOTS.length ? page.prompts.allFrozen : page.prompts.freeze;
}

export function Cheer({ view: { dice, rulesId } }: { view: View }): ReactNode {
  const { cheer } = ruleSetWords(useText(), rulesId);
  return isFiveAlike(dice) && <b className="cheer">{cheer.replaceAll(' ', '')}</b>;
}

interface MessagesProps {
  readonly turn: PageTurn;
  readonly game: GameView;
  readonly guide: GuideState;
}

/** Says once in a game why the hints have stopped playing to win. */
function useLongShotNotice({ advice }: Coached): void {
  const { forPoints } = diceWords(useText()).coach;
  const hasTold = useRef(false);
  useEffect(() => {
    if (hasTold.current || typeof advice !== 'object' || !advice.longShot) return;
    hasTold.current = true;
    store.setState({ notice: forPoints });
  }, [advice, forPoints]);
}

export function Messages({ turn, game, guide }: MessagesProps): ReactNode {
  const text = useText();
  const { table, isHinting } = turn;
  const { dice } = table.view;
  const rule = turn.isOwn ? (ruleRemarks(text, table.view)[0]?.words ?? '') : '';
  // The tip is hidden once a box is chosen, since the prompt then explains that box.
  const tip =
    guide === 'on' && turn.isOwn && !turn.entry && !rule ? guideTip(text, table.view, 'touch') : '';
  const coach = isHinting ? hintLine(text, turn) : rule || tip ? '' : tutorLine(text, turn);
  useLongShotNotice(turn);
  const prompt = rule || (isHinting ? '' : promptLine(text, turn));
  return (
    <div className="messages" data-long={Boolean(coach || rule || tip)}>
      <Latest {...{ game, guide }} lines={latestTurns(text, table)} />
      <Says {...{ game, prompt, coach, tip }} heading={turnLine(text, table)}>
        <Cheer view={table.view} />
      </Says>
      <p className="unseen" aria-live="polite">
        {dice.length > 0 ? diceWords(text).spoken.dice(spellFaces(dice)) : ''}
      </p>
    </div>
  );
}
