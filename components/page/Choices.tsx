import { type ReactNode, useId, useState } from 'react';
import type { OptionWords } from '../../src/core/language.ts';
import type { Option, Value } from '../../src/core/options.ts';
import { choiceName } from '../../src/words/format.ts';
import { wholeIn } from '../../src/words/spelling.ts';
import { useText } from './hooks.ts';

interface Props {
  readonly words: OptionWords;
  readonly values: readonly Value[];
  readonly chosen: Value;
  /** More to say of each choice, as a label and then a cell for each. */
  readonly notes?: readonly (readonly string[])[];
  /** Any whole number in this range can be typed as well. */
  readonly range?: Option['range'];
  /** Each choice is a language's name in that language, so the browser mustn't translate it. */
  readonly isLanguage?: boolean;
  onChoose(value: Value): void;
}

/** A field for typing a number. One that is out of range shows a warning, and isn't chosen. */
function OtherNumber({
  words,
  values,
  chosen,
  range: [low, high],
  onChoose,
}: Props & { range: readonly [number, number] }): ReactNode {
  const text = useText();
  const [typed, setTyped] = useState('');
  const numberIn = (digits: string): number | undefined =>
    wholeIn(digits.replace(/^[-−]/, ''), low, high);
  const number = numberIn(typed);
  const isOther = !values.includes(chosen);
  function type(now: string): void {
    setTyped(now);
    const next = numberIn(now);
    if (next !== undefined) onChoose(next);
  }
  return (
    <>
      <input
        className="answer"
        inputMode="numeric"
        aria-label={`${words.label}: ${text.ownRules.keys.number[0]}`}
        placeholder={text.ownRules.keys.number[0]}
        value={isOther || number === undefined || number === chosen ? typed : ''}
        data-chosen={isOther}
        onChange={(event) => type(event.target.value)}
      />
      {typed && number === undefined && (
        <p className="warning">{text.ownRules.outOfRange(low, high)}</p>
      )}
    </>
  );
}

/** A question with a row of answers, and a line about the one that is chosen. */
export function Choices(props: Props): ReactNode {
  const { words, values, chosen, notes = [], range, isLanguage, onChoose } = props;
  const group = useId();
  const noted = notes.flatMap(([label, ...cells]) => {
    const cell = cells[values.indexOf(chosen)];
    return cell ? `${label}: ${cell}.` : [];
  });
  const about = [...noted, words.meanings?.[chosen] ?? words.about].join(' ');
  return (
    <fieldset className="choices">
      <legend>{words.label}</legend>
      <div className={values.length === 4 ? 'answers in-pairs' : 'answers'}>
        {values.map((value) => (
          <label key={value} className="answer">
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              data-repeatable={group}
              onChange={() => onChoose(value)}
            />
            <span {...(isLanguage && { lang: String(value), translate: 'no' })}>
              {choiceName(words, value)}
            </span>
          </label>
        ))}
        {range && <OtherNumber {...props} range={range} />}
      </div>
      {about && <p className="aside">{about}</p>}
    </fieldset>
  );
}
