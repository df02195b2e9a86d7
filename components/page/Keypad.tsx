// A keypad for a pad's points. It adds up what is typed, such as 7+3+12.

import type { ReactNode } from 'react';
import { addUp } from '../../src/core/pad.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { figure } from '../../src/words/format.ts';
import { Button } from './Button.tsx';
import { useText } from './hooks.ts';

const KEYS = [...'123⌫456+7890'];

/** The most characters that can be typed: seven two-digit cards, with a + between them. */
const LONGEST = 20;

/** A digit that follows a score below zero begins a new number. */
function afterKey(typed: string, key: string): string {
  const before = typed.startsWith('-') ? '' : typed;
  if (key === '⌫') return before.slice(0, -1);
  const isFull = before.length >= LONGEST || (key !== '+' && /\d{3}$/.test(before));
  if (isFull || (key === '+' && !/\d$/.test(before))) return before;
  return (before + key).replace(/\b0(?=\d)/, '');
}

interface Props {
  readonly typed: string;
  /** Text to show in place of the typed number. */
  readonly instead?: string | false;
  /** What the entry would do, or what is wrong with it. */
  readonly says: string;
  /** Keys of the game's own, which go over the digits. */
  readonly children: ReactNode;
  onType(typed: string): void;
}

export function Keypad({ typed, instead, says, children, onType }: Props): ReactNode {
  const { title, plus, erase } = pageWords(useText()).keypad;
  const sum = typed.includes('+') && !instead ? `${typed.replaceAll('+', ' + ')} =` : '';
  return (
    <fieldset className="keypad" aria-label={title}>
      <output>
        <span>{sum}</span>
        <b>{` ${instead || (typed ? figure(addUp(typed)) : '')}`}</b>
      </output>
      <p className="aside" role="status">
        {says}
      </p>
      <div className="own-keys">{children}</div>
      <div className="digits">
        {KEYS.map((key) => {
          const press = { onlyChooses: true, onPress: () => onType(afterKey(typed, key)) };
          if (key === '⌫')
            return (
              <Button
                key={key}
                look="icon"
                icon="erase"
                label={erase}
                keys={['Backspace']}
                {...press}
              />
            );
          if (key === '+')
            return <Button key={key} look="icon" icon="add" label={plus} keys={[key]} {...press} />;
          return <Button key={key} label={key} keys={[key]} {...press} />;
        })}
      </div>
    </fieldset>
  );
}
