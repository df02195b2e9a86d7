// One player's scorecard. In their turn, its open boxes show what they would pay.

import type { ReactNode } from 'react';
import { range } from '../../../src/core/lists.ts';
import { chooseBox } from '../../../src/games/dice/page/turn.ts';
import type { Play } from '../../../src/games/dice/rules/position.ts';
import { rulesOf } from '../../../src/games/dice/rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../../../src/games/dice/rules/rules.ts';
import {
  bonusLacks,
  type Scorecard,
  upperBonus,
  upperTotal,
  yahtzeeBonus,
} from '../../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../../src/games/dice/rules/view.ts';
import { boxName } from '../../../src/games/dice/words/boxes.ts';
import { spokenBox } from '../../../src/games/dice/words/spoken.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { nameOf } from '../../../src/words/format.ts';
import type { Words } from '../../../src/words/words.ts';
import { seatClass } from '../../page/Avatar.tsx';
import { useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';
import { isYou } from '../../page/Seats.tsx';
import { Face } from './Dice.tsx';

interface Props {
  readonly table: TableView<View>;
  readonly seat: number;
  readonly chosen?: BoxId;
  /** The boxes that a tap can choose. */
  readonly choices?: readonly BoxId[];
  readonly advised?: Play;
  /** Handles a tap on a box. By default the tap only chooses the box. */
  onChoose?(box: BoxId): void;
}

export function cardName(text: Words, table: TableView, seat: number): string {
  const { ownCard, cardOf } = diceWords(text).page;
  return isYou(table, seat) ? ownCard : cardOf(nameOf(text, table.players[seat]));
}

/** An upper box is narrow, so it shows its face unless the family's name for it is this short. */
const SHORT_NAME = 6;

/** `span` is how many of the card's columns it takes. */
function Box({
  table: { view },
  seat,
  chosen,
  choices = [],
  advised,
  onChoose,
  rule,
  span,
}: Props & { rule: BoxRule; span: number }): ReactNode {
  const text = useText();
  const { id, face } = rule;
  const card = view.cards[seat];
  const offers = seat === view.seat ? view.offers : [];
  const offer = offers.find(({ box }) => box === id);
  const points = card.boxes[id];
  const latest = view.turns.at(-1);
  const extra = rulesOf(view.rulesId).yahtzeeBonus?.box === id && yahtzeeBonus(card);
  const state = points !== undefined ? 'filled' : offer?.points ? 'pays' : 'open';
  const isAdvised =
    offer !== undefined && advised !== undefined && 'box' in advised && advised.box === id;
  const figure = points ?? (offer?.points ? `+${offer.points}` : (offer?.points ?? ''));
  return (
    <label
      className={`box ${state}`}
      style={{ gridColumn: `span ${span}` }}
      data-latest={latest?.seat === seat && latest.box === id}
      data-marked={isAdvised}
    >
      <input
        type="radio"
        name="box"
        aria-label={spokenBox(text, card, offers, id) + (extra ? ` +${extra}` : '')}
        checked={seat === view.seat && chosen === id}
        disabled={!choices.includes(id)}
        data-only-chooses={onChoose ? undefined : true}
        onChange={() => (onChoose ?? chooseBox)(id)}
      />
      {face && (rule.name?.length ?? Infinity) > SHORT_NAME ? (
        <Face face={face} />
      ) : (
        <span className="name" aria-hidden="true">
          {boxName(text, view.rulesId, id)}
        </span>
      )}
      <b aria-hidden="true">{extra ? `${figure} +${extra}` : String(figure)}</b>
      {isAdvised && <Icon name="bulb" />}
    </label>
  );
}

function Bonus({ card }: { card: Scorecard }): ReactNode {
  const { bonus, page } = diceWords(useText());
  const rule = rulesOf(card.rulesId).upperBonus;
  if (!rule) return null;
  const [upper, earned] = [upperTotal(card), upperBonus(card)];
  const soFar = bonusLacks(card) ? page.bonusSoFar(upper, rule.at) : page.bonusLost;
  return (
    <>
      <span>{bonus.name}</span>
      <progress
        aria-label={bonus.row(rule.points, rule.at)}
        value={upper}
        max={rule.at}
        className={earned || bonusLacks(card) ? '' : 'lost'}
      />
      <span className={earned ? 'earned' : ''}>{earned ? `+${earned}` : soFar}</span>
    </>
  );
}

/** The most rows of boxes that the smallest phone has room for. */
const MOST_ROWS = 4;

/** The card's CSS columns. 60 divides evenly among any row of up to six boxes. */
const COLUMNS = 60;

/** Shares some boxes out among rows as evenly as they go, and gives each box's span. */
function spansOf(count: number, rows: number): number[] {
  return range(rows).flatMap((row) => {
    const across = Math.floor((count + rows - 1 - row) / rows);
    return Array(across).fill(COLUMNS / across);
  });
}

export function Card(props: Props): ReactNode {
  const { table, seat } = props;
  const text = useText();
  const { view, badges } = table;
  const { boxes } = rulesOf(view.rulesId);
  const lowerCount = boxes.filter(({ face }) => !face).length;
  // With too many lower boxes for the rows below them, the upper ones give up their own row.
  const upperCount = lowerCount > 4 * (MOST_ROWS - 1) ? 0 : boxes.length - lowerCount;
  const [upper, lower] = [boxes.slice(0, upperCount), boxes.slice(upperCount)];
  const rows = Math.min(Math.ceil(lower.length / 3), MOST_ROWS - Math.sign(upperCount));
  const spans = spansOf(lower.length, rows);
  const name = cardName(text, table, seat);
  return (
    <div
      role="radiogroup"
      key={seat}
      className={`card ${seatClass(badges[seat])}`}
      aria-label={name}
      data-has-upper={upperCount > 0}
    >
      {upper.map((rule) => (
        <Box key={rule.id} {...props} rule={rule} span={COLUMNS / upper.length} />
      ))}
      <div className="bonus">
        <bdi className="owner">{name}</bdi>
        <Bonus card={view.cards[seat]} />
      </div>
      {lower.map((rule, place) => (
        <Box key={rule.id} {...props} rule={rule} span={spans[place]} />
      ))}
    </div>
  );
}
