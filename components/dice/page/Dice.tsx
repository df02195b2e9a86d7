import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { advisedSlots, type PageTurn, toggleDie } from '../../../src/games/dice/page/turn.ts';
import { SLOTS } from '../../../src/games/dice/rules/play.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import { likesMotion } from '../../../src/page/store.ts';
import { digits } from '../../../src/store/binding.ts';
import { useKeys, useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';
import { pipsOf } from '../faces.ts';

/** Face 0 is a die that has not been rolled. */
export function Face({ face }: { face: number }): ReactNode {
  const pips = pipsOf(face).map(({ across, down }) => `M${27 + 23 * across} ${27 + 23 * down}h0`);
  return (
    <svg className="face" viewBox="0 0 100 100" aria-hidden="true">
      <rect className="shadow" x="3" y="8" width="94" height="94" rx="20" />
      <rect x="3" y="3" width="94" height="94" rx="20" />
      <path d={pips.join('')} />
    </svg>
  );
}

/** A die spins in from below and bounces once. It shows its final face throughout. */
function tumble(die: Element, slot: number): void {
  const way = slot % 2 === 0 ? 1 : -1;
  die.animate(
    [
      { transform: `translate(${way * 25}%, 45%) rotate(${way * -400}deg) scale(0.6)` },
      { transform: `translate(0, -22%) rotate(${way * -70}deg) scale(1.12)`, offset: 0.55 },
      { transform: `translate(0, 3%) rotate(${way * 8}deg)`, offset: 0.82 },
      { transform: 'none' },
    ],
    { duration: 380 + 45 * ((slot * 3) % 5), easing: 'ease-out' },
  );
}

/** A loose die's tilt in degrees. It doesn't change while the die shows the same face. */
const tiltOf = (slot: number, face: number): number => [-7, 5, -4, 8, -6, 4][(slot + 2 * face) % 6];

const KEYS = digits(SLOTS.length);

export function Dice({ turn }: { turn: PageTurn }): ReactNode {
  const words = diceWords(useText()).page;
  const { dice, rollsLeft, turns } = turn.table.view;
  const { frozen, mayFreeze, isRolling } = turn;
  const kept = advisedSlots(turn);
  const toKeep = turn.isHinting ? 'keep' : 'best';
  const row = useRef<HTMLDivElement>(null);
  const roll = `${turns.length} ${rollsLeft}`;
  const seen = useRef(roll);
  const onRoll = useEffectEvent(() => {
    if (dice.length === 0 || !likesMotion()) return;
    row.current?.querySelectorAll('.face').forEach((die, slot) => {
      if (!frozen.includes(slot)) tumble(die, slot);
    });
  });
  useEffect(() => {
    if (roll !== seen.current) onRoll();
    seen.current = roll;
  }, [roll]);
  useKeys(KEYS, (key) => toggleDie(turn, KEYS.indexOf(key)), true);

  function die(slot: number): ReactNode {
    const face = dice[slot] ?? 0;
    // After the last roll freezing means nothing, so no die is shown as frozen.
    const isFrozen = frozen.includes(slot) && rollsLeft > 0;
    const isMarked = kept !== undefined && kept.includes(slot) !== isFrozen;
    const mark = isMarked ? (isFrozen ? 'release' : toKeep) : isFrozen && 'frozen';
    return (
      <div key={slot} className="slot" data-marked={isMarked}>
        <button
          type="button"
          className={`die ${face === 0 ? 'blank' : ''} ${isRolling && !isFrozen ? 'rolling' : ''}`}
          style={{ rotate: `${isFrozen || face === 0 ? 0 : tiltOf(slot, face)}deg` }}
          aria-label={words.die(slot + 1, face)}
          aria-pressed={isFrozen}
          aria-disabled={!mayFreeze}
          data-only-chooses
          onClick={() => toggleDie(turn, slot)}
        >
          <Face face={face} />
        </button>
        {isMarked && <Icon name="bulb" />}
        <span className="mark" data-key={mayFreeze ? KEYS[slot] : undefined}>
          {mark ? words.marks[mark] : ''}
        </span>
      </div>
    );
  }

  return (
    <div ref={row} className="dice">
      {SLOTS.map(die)}
    </div>
  );
}
