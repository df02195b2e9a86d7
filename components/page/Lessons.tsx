// The list of lessons, for a guest who is waiting.

import type { ReactNode } from 'react';
import type { LessonsView } from '../../src/hosting/net/page-messages.ts';
import { closeLessons, openLesson, openLessons } from '../../src/page/lessons.ts';
import { capitalized } from '../../src/words/format.ts';
import { Button } from './Button.tsx';
import { Choices } from './Choices.tsx';
import { useIsOffline, usePage, useText } from './hooks.ts';
import { ExerciseList } from './Review.tsx';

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

export function Lessons({ exercise }: { exercise: ReactNode }): ReactNode {
  const text = useText();
  const list = usePage(({ lessons }) => lessons);
  const passed = list?.lessons.filter(({ isPassed }) => isPassed).length ?? 0;
  const [title] = text.common.menu.entries.lessons;
  const status = (
    <p role="status">
      {list?.lessons.length
        ? `${list.name}: ${text.learning.progress(passed, list.lessons.length)}`
        : text.common.thinking}
    </p>
  );
  return (
    <ExerciseList onClose={closeLessons} {...{ title, status, exercise }}>
      {list && <List {...list} />}
    </ExerciseList>
  );
}
