import { Box } from 'ink';
import type { ReactNode } from 'react';
import {
  type LessonsState,
  lessonCursor,
  lessonsIn,
  tabsFor,
} from '../../src/store/lessons/lessons.ts';
import type { ListedLesson } from '../../src/store/lessons/progress.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { capitalized, tabulate, wrap } from '../../src/words/format.ts';
import { principleSentence } from '../../src/words/principles.ts';
import type { Words } from '../../src/words/words.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows, Tabs } from '../Lists.tsx';
import { accent, bold, dim, good, type Paint, plain } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';

const LIST_WIDTH = 30;

const progressOf = (text: Words, name: string, lessons: readonly ListedLesson[]): string =>
  `${name}: ${text.learning.progress(lessons.filter(({ isPassed }) => isPassed).length, lessons.length)}`;

function aboutLines({ learning }: Words, lesson: ListedLesson, width: number): string[] {
  const { name, says, more, figures, isNeeded, isPassed } = lesson;
  const paragraph = (words: string, paint: Paint = plain): string[] => [
    ...wrap(words, width).map((line) => paint(line)),
    '',
  ];
  return [
    accent.bold(name) + (isPassed ? good(`  ✓ ${learning.isPassed}`) : ''),
    ...paragraph(`${capitalized(says)}.`, bold),
    ...paragraph(more),
    ...(isNeeded ? paragraph(learning.isNeeded, accent) : []),
    ...(figures
      ? paragraph(figures.map((each) => each.replaceAll(' ', '\u00a0')).join(', '), dim)
      : []),
  ];
}

export function Lessons({ context }: { context: ScreenContext<LessonsState> }): ReactNode {
  const { store, text, local } = context;
  const lessons = lessonsIn(context);
  const cursor = lessonCursor(lessons, local);
  const room = useRoom();
  const width = Math.min(room.width - LIST_WIDTH - 3, 60);
  const height = Math.min(room.height - 3, 15);
  const rows = lessons.map(({ name, isPassed, isNeeded }) => [
    name,
    isPassed ? '✓' : isNeeded ? text.learning.needed : '',
  ]);
  const tabs = tabsFor(store, text, local.subject).map(({ title }) => title);
  return (
    <ScreenLayout
      title={text.common.menu.entries.lessons[0]}
      corner={progressOf(text, local.name, lessons)}
      centered
    >
      <Tabs names={tabs} chosen={local.tab} />
      <Box height={height}>
        <Box flexDirection="column" width={LIST_WIDTH}>
          <ListRows lines={tabulate(rows, 'll', 1)} {...{ cursor, height }} />
        </Box>
        <Box width={width}>
          <Lines>{aboutLines(text, lessons[cursor], width).slice(0, height)}</Lines>
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateLessons(context: ScreenContext<LessonsState>): Narration {
  const { store, text, local } = context;
  const { learning, common } = text;
  const lessons = lessonsIn(context);
  const lesson = lessons[lessonCursor(lessons, local)];
  const { title } = tabsFor(store, text, local.subject)[local.tab];
  const about = [
    principleSentence(lesson),
    lesson.isPassed && `${learning.isPassed}.`,
    lesson.isNeeded && learning.isNeeded,
    lesson.more,
    lesson.figures && `${lesson.figures.join(', ')}.`,
  ];
  return {
    news: [
      `${common.menu.entries.lessons[0]}, ${title}. ${progressOf(text, local.name, lessons)}.`,
      about.filter(Boolean).join(' '),
    ],
    whole: lessons.map(principleSentence),
  };
}
