// The rules that this table plays by, as the help's pages one under another.

import type { ReactNode } from 'react';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized } from '../../src/words/format.ts';
import { isHeading, termIn, withoutMarkup } from '../../src/words/help.ts';
import { usePage, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

function Line({ line }: { line: string }): ReactNode {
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

export function Rules(): ReactNode {
  const pages = usePage(({ menus }) => menus?.help) ?? [];
  return (
    <Sheet title={pageWords(useText()).menu.rules}>
      {pages.map(({ title, lines }) => (
        <div key={title} className="rules">
          <h3>{title}</h3>
          {lines.filter(Boolean).map((line) => (
            <Line key={line} line={line} />
          ))}
        </div>
      ))}
    </Sheet>
  );
}
