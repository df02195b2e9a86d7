// A screen that the host draws as for a terminal, with its keys as buttons under it.

import {
  type CSSProperties,
  type MouseEvent,
  memo,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { Frame, Run } from '../../src/hosting/net/page-messages.ts';
import { send } from '../../src/page/connection.ts';
import { type Area, arrivalOf, CELL, fitTo, fontFor, inputFor } from '../../src/page/drawn.ts';
import { closeSheet, openSheet, store } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import type { Button as KeyButton } from '../../src/store/buttons.ts';
import { Button } from './Button.tsx';
import { usePage, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

/** Turns a terminal's codes into CSS. `drawn.css` has a colour for each code of a foreground. */
function lookOf(style: string, columns: number): { className: string; style: CSSProperties } {
  const codes = style.split(' ');
  const colorFrom = (pattern: RegExp): string | undefined =>
    codes.find((code) => pattern.test(code));
  const front = colorFrom(/^[39]\d/)?.replaceAll(';', '-') ?? 'ink';
  const back = colorFrom(/^(4|10)\d/)
    ?.replace(/^4/, '3')
    .replace(/^10/, '9')
    .replaceAll(';', '-');
  const [color, background] = codes.includes('7') ? [back ?? 'paper', front] : [front, back];
  const isDeep = [color, background].includes('97');
  return {
    className: isDeep ? 'deep' : [color, background].includes('30') ? 'bright' : '',
    style: {
      width: `${columns * CELL.width}em`,
      color: `var(--cell-${codes.includes('2') && color === 'ink' ? 'dim' : color})`,
      background: background && `var(--cell-${background})`,
      fontWeight: codes.includes('1') ? 'bold' : undefined,
      textDecoration: codes.includes('4') ? 'underline' : undefined,
    },
  };
}

const Line = memo(
  ({ runs }: { runs: readonly Run[] }): ReactNode => (
    <div>
      {runs.map(([text, columns, style], place) => (
        <span key={place} {...lookOf(style, columns)}>
          {text}
        </span>
      ))}
    </div>
  ),
  (before, now) => String(before.runs) === String(now.runs),
);

function Drawing({ frame: { columns, lines }, stage }: { frame: Frame; stage: Area }): ReactNode {
  const font = fontFor(stage, { columns, rows: lines.length });
  // Rows of whole pixels leave no seams between the blocks that cards are made of.
  const height = Math.floor(font * CELL.height);
  function onClick(event: MouseEvent): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const column = Math.max(0, Math.floor((event.clientX - left) / font / CELL.width));
    const row = Math.max(0, Math.floor((event.clientY - top) / height));
    send({ type: 'input', input: { type: 'click', column, row }, arrival: arrivalOf(event) });
  }
  const style = { width: `${columns * CELL.width}em`, fontSize: font, '--row': `${height}px` };
  return (
    <div className="drawing" style={style} aria-hidden="true" translate="no" onClick={onClick}>
      {lines.map((runs, row) => (
        <Line key={row} runs={runs} />
      ))}
    </div>
  );
}

/** A button stays where it is as its name changes, so that a screen reader doesn't lose its place. */
const Keys = ({ buttons }: { buttons: readonly KeyButton[] }): ReactNode =>
  buttons.map(({ name, shown, isRefused }, place) => (
    <button
      key={place}
      type="button"
      className="key"
      aria-disabled={isRefused}
      data-key={shown}
      // The host judges the same button twice as it would a key.
      data-repeatable={name}
      onClick={(event) => {
        closeSheet();
        send({ type: 'button', name, arrival: arrivalOf(event) });
      }}
    >
      {name}
    </button>
  ));

function OtherKeys({ buttons }: { buttons: readonly KeyButton[] }): ReactNode {
  return (
    <Sheet title={pageWords(useText()).otherActions}>
      <div className="other-keys">
        <Keys buttons={buttons} />
      </div>
    </Sheet>
  );
}

/** How many of the small buttons have room beside the one for the rest, going by their letters. */
function countInView(small: readonly KeyButton[], { width }: Area): number {
  const widthOf = (count: number): number =>
    small
      .slice(0, count)
      .reduce((total, { name }) => total + Math.max(48, 20 + 8 * name.length), 48);
  const isBeside = matchMedia('(orientation: landscape) and (max-height: 540px)').matches;
  if (isBeside) return innerHeight < 380 ? 1 : 2;
  return [4, 3, 2].find((count) => widthOf(count) <= width) ?? 1;
}

function onKeyDown(event: KeyboardEvent): void {
  const input = store.getState().sheets.length === 0 && inputFor(event);
  if (!input) return;
  event.preventDefault();
  send({ type: 'input', input, arrival: arrivalOf(event) });
}

export function Drawn(): ReactNode {
  const { otherActions } = pageWords(useText());
  const { frame, buttons, narration, trouble, view } = usePage((state) => state);
  const holder = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Area>();
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setStage(contentRect);
      fitTo(contentRect);
    });
    if (holder.current) observer.observe(holder.current);
    addEventListener('keydown', onKeyDown);
    return () => {
      observer.disconnect();
      removeEventListener('keydown', onKeyDown);
    };
  }, []);
  const [main, small, unseen] = ['main', 'small', 'unseen'].map((kind) =>
    buttons.filter((button) => button.kind === kind),
  );
  const inView = stage ? countInView(small, stage) : 0;
  const others = small.slice(inView);
  return (
    <main className="drawn" inert={trouble !== undefined}>
      <h1 className="unseen">{view?.lobby.title}</h1>
      <div className="unseen" role="log">
        {narration.map(({ id, line }) => (
          <p key={id}>{line}</p>
        ))}
      </div>
      <div ref={holder} className="stage">
        {frame && stage && <Drawing frame={frame} stage={stage} />}
      </div>
      <div className="unseen">
        <Keys buttons={unseen} />
      </div>
      <nav>
        <div className="main-keys">
          <Keys buttons={main} />
        </div>
        <div className="small-keys">
          <Keys buttons={small.slice(0, inView)} />
          {others.length > 0 && (
            <Button
              look="icon"
              icon="more"
              label={otherActions}
              onPress={() => openSheet(<OtherKeys buttons={others} />)}
            />
          )}
        </div>
      </nav>
    </main>
  );
}
