import { type ReactNode, useId } from 'react';
import type { OptionWords } from '../../src/core/language.ts';
import type { Value } from '../../src/core/options.ts';
import { choiceName } from '../../src/words/format.ts';

interface Props {
  readonly words: OptionWords;
  readonly values: readonly Value[];
  readonly chosen: Value;
  /** More to say of each choice, as a label and then a cell for each. */
  readonly notes?: readonly (readonly string[])[];
  /** The choices are in languages of their own. */
  readonly isLanguage?: boolean;
  onChoose(value: Value): void;
}

/** A question with a row of answers, and a line about the one that is chosen. */
export function Choices(props: Props): ReactNode {
  const { words, values, chosen, notes = [], isLanguage, onChoose } = props;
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
      </div>
      {about && <p className="aside">{about}</p>}
    </fieldset>
  );
}
