import type { ReactNode } from 'react';
import { useKeys } from './hooks.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  readonly label: string;
  /** A second line, in smaller letters. */
  readonly detail?: string;
  /** Shown in place of the `detail`, which a screen reader still gets. */
  readonly picture?: ReactNode;
  readonly icon?: IconName;
  /** A `row` is one of a list, and an `icon` has its label only for a screen reader. */
  readonly look?: 'main' | 'solid' | 'outlined' | 'row' | 'icon';
  /** The keys that press it. Where there is a keyboard, it shows the first. */
  readonly keys?: readonly string[];
  readonly isDisabled?: boolean;
  /** Makes the button a toggle, and says whether it is on. */
  readonly isOn?: boolean;
  /** The button only makes a selection, so the guard against double taps lets it repeat. */
  readonly onlyChooses?: boolean;
  /** The button makes a move that is meant to be made again at once, such as rolling on. */
  readonly repeats?: boolean;
  /** Without this, the button submits its form. */
  onPress?(): void;
}

/** It uses `aria-disabled`, so a disabled button keeps the focus and a screen reader its place. */
export function Button(props: Props): ReactNode {
  const {
    label,
    detail,
    picture,
    icon,
    look = 'outlined',
    keys = [],
    isDisabled = false,
    onPress,
  } = props;
  const press = (): void => (isDisabled ? undefined : onPress?.());
  useKeys(isDisabled ? [] : keys, press, props.onlyChooses || props.repeats);
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      className={`button ${look}-button`}
      aria-label={look === 'icon' ? label : undefined}
      aria-disabled={isDisabled}
      aria-pressed={props.isOn}
      data-only-chooses={props.onlyChooses}
      data-repeatable={props.repeats ? label : undefined}
      data-key={keys[0]?.replace('Enter', '↵').toUpperCase()}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {look !== 'icon' && (
        <span className="words" key={`${label} ${detail}`}>
          <span className="label">{label}</span>
          {detail && <span className={picture ? 'unseen' : 'detail'}>{` ${detail}`}</span>}
          {picture}
        </span>
      )}
    </button>
  );
}
