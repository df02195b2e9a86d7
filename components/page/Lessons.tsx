// The list of lessons, for a guest who is waiting.

import type { ReactNode } from 'react';
import type { LessonsView } from '../../src/hosting/net/page-messages.ts';
import { closeLessons, openLesson, openLessons } from '../../src/page/lessons.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized } from '../../src/words/format.ts';
import { Button } from './Button.tsx';
import { Choices } from './Choices.tsx';
import { useIsOffline, usePage, useText } from './hooks.ts';

function List({ games, game, lessons }: LessonsView): ReactNode {
  const { learning, common } = useText();
  const isOffline = useIsOffline();
  return (
    <>
      <Choices
        words={{ label: common.history.columns[1], about: '', choices: games }}
        values={Object.keys(games)}
        chosen={game}
        onChoose={(id) => openLessons(String(id))}
      />
      <div className="list mistakes">
        {lessons.map(({ id, name, says, isPassed, isNeeded }) => (
          <Button
            key={id}
            look="row"
            icon="next"
            label={isPassed ? `✓ ${name} · ${learning.isPassed}` : name}
            detail={`${capitalized(says)}.${isNeeded ? ` ${learning.isNeeded}` : ''}`}
            isDisabled={isOffline}
            onPress={() => openLesson(id)}
          />
        ))}
      </div>
    </>
  );
}

/** `children` is any open lesson's table. The list is only hidden then, so it stays scrolled. */
export function Lessons({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  const list = usePage(({ lessons }) => lessons);
  const passed = list?.lessons.filter(({ isPassed }) => isPassed).length ?? 0;
  return (
    <>
      {children}
      <main className="review" hidden={Boolean(children)}>
        <div className="felt">
          <div className="heading">
            <h1>{text.common.menu.entries.lessons[0]}</h1>
            <Button
              look="icon"
              icon="close"
              label={pageWords(text).close}
              keys={children ? [] : ['Escape']}
              onPress={closeLessons}
            />
          </div>
          <p role="status">
            {list?.lessons.length
              ? `${list.name}: ${text.learning.progress(passed, list.lessons.length)}`
              : text.common.thinking}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div className="scroller" tabIndex={0}>
          {list && <List {...list} />}
        </div>
      </main>
    </>
  );
}
