// The menu in the corner of every screen at the table.

import type { ReactNode } from 'react';
import { LANGUAGES } from '../../src/core/language.ts';
import { cycle } from '../../src/core/lists.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { openLessons } from '../../src/page/lessons.ts';
import { changeSettings, closeSheet, openSheet, showLobby } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized } from '../../src/words/format.ts';
import { isHeading, termIn, withoutMarkup } from '../../src/words/help.ts';
import { Button } from './Button.tsx';
import { useIsOffline, useKeys, usePage, useText } from './hooks.ts';
import { Settings } from './Settings.tsx';
import { Sheet } from './Sheet.tsx';

function HelpLine({ line }: { line: string }): ReactNode {
  const entry = termIn(line);
  if (isHeading(line)) return <h4>{withoutMarkup(line)}</h4>;
  if (!entry) return <p>{line}</p>;
  return (
    <dl>
      <dt>{entry.term}</dt>
      <dd>{capitalized(entry.meaning)}</dd>
    </dl>
  );
}

/** The rules that this table plays by, as the help's pages one under another. */
function HelpSheet(): ReactNode {
  const pages = usePage(({ menus }) => menus?.help) ?? [];
  return (
    <Sheet title={pageWords(useText()).menu.rules}>
      {pages.map(({ title, lines }) => (
        <div key={title} className="rules">
          <h3>{title}</h3>
          {lines.filter(Boolean).map((line) => (
            <HelpLine key={line} line={line} />
          ))}
        </div>
      ))}
    </Sheet>
  );
}

export const openRules = (): void => openSheet(<HelpSheet />, { stays: true });

/** Closes the menu first, so that closing the next sheet goes straight back to the table. */
function inPlace(open: () => void): () => void {
  return () => {
    closeSheet();
    open();
  };
}

const openSettings = (): void => openSheet(<Settings />, { stays: true });

export function LessonsButton(): ReactNode {
  const [label] = useText().common.menu.entries.lessons;
  return (
    <Button
      look="row"
      icon="bulb"
      label={label}
      isDisabled={useIsOffline()}
      onPress={() => openLessons()}
    />
  );
}

function Leaving(): ReactNode {
  const { menu } = pageWords(useText());
  const isOffline = useIsOffline();
  const actions = (
    <>
      <Button
        label={menu.confirmLeave}
        isDisabled={isOffline}
        onPress={() => send({ type: 'leave' })}
      />
      <Button look="main" label={menu.stay} onPress={closeSheet} />
    </>
  );
  return (
    <Sheet title={menu.leaveQuestion} actions={actions}>
      <p>{menu.aboutLeaving}</p>
    </Sheet>
  );
}

function Menu({ isInGame }: { isInGame: boolean }): ReactNode {
  const text = useText();
  const { menu } = pageWords(text);
  const { title } = hostingWords(text).lobby;
  return (
    <Sheet title={menu.title}>
      <div className="list">
        {isInGame && (
          <Button look="row" icon="people" label={title} onPress={() => showLobby(true)} />
        )}
        <Button look="row" icon="book" label={menu.rules} onPress={inPlace(openRules)} />
        <LessonsButton />
        <Button look="row" icon="sliders" label={menu.settings} onPress={inPlace(openSettings)} />
        <Button
          look="row"
          icon="leave"
          label={menu.leave}
          onPress={inPlace(() => openSheet(<Leaving />))}
        />
      </div>
    </Sheet>
  );
}

export function MenuButton({ isInGame }: { isInGame: boolean }): ReactNode {
  const text = useText();
  useKeys(['?'], openRules);
  useKeys(['o'], openSettings);
  useKeys(['i'], () => changeSettings({ lang: cycle(LANGUAGES, text.lang, 1) }), true);
  useKeys(['Escape', 'n'], () => showLobby(isInGame));
  return (
    <Button
      look="icon"
      icon="menu"
      label={pageWords(text).menu.title}
      onPress={() => openSheet(<Menu isInGame={isInGame} />)}
    />
  );
}
