// What opens over the screen, such as the menu. Back, Esc and a tap beside it all close it.

import { type ReactNode, useEffect, useRef } from 'react';
import { closeSheet } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { InSheet, useText } from './hooks.ts';

/** Holds the sheet that is on top. */
export function SheetDialog({ children }: { children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Otherwise Close, the first button, gets the focus and takes an Enter meant for the sheet.
    (dialog.current?.querySelector<HTMLElement>('[type=text]') ?? dialog.current)?.focus();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a dialog by itself.
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-labelledby="sheet-title"
      onClose={closeSheet}
      onClick={({ target }) => target === dialog.current && closeSheet()}
    >
      <InSheet value={true}>{children}</InSheet>
    </dialog>
  );
}

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** Buttons that stay in view under the rest. */
  readonly actions?: ReactNode;
}

export function Sheet({ title, children, actions }: Props): ReactNode {
  const { close } = pageWords(useText());
  return (
    <div className="sheet">
      <div className="heading">
        <h2 id="sheet-title">{title}</h2>
        <Button look="icon" icon="close" label={close} onPress={closeSheet} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="scroller" tabIndex={0}>
        {children}
      </div>
      {actions && <div className="actions">{actions}</div>}
    </div>
  );
}
