import { type ReactNode, useLayoutEffect } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { nameHere } from '../../src/page/memory.ts';
import { isTelevision, shownExercise, shownGame } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Banners } from './Banners.tsx';
import { Door, Ending, Entrance } from './Entrance.tsx';
import { usePage, useText } from './hooks.ts';
import { Lessons } from './Lessons.tsx';
import { Lobby } from './Lobby.tsx';
import { Review } from './Review.tsx';
import { SheetDialog } from './Sheet.tsx';
import { TelevisionLobby } from './Television.tsx';

function Screen(): ReactNode {
  const text = useText();
  const games = usePage((state) => state.games);
  const ending = usePage((state) => state.ending);
  const entrance = usePage((state) => state.entrance);
  const view = usePage((state) => state.view);
  const trouble = usePage((state) => state.trouble);
  const isInLobby = usePage((state) => state.isInLobby);
  const isReviewing = usePage((state) => state.reviewing !== undefined);
  const isLearning = usePage((state) => state.learning !== undefined);
  const exercise = usePage(shownExercise);
  const game = usePage(shownGame) as GameView<never>;
  if (ending) return <Ending why={ending} />;
  // A newcomer can start on their name while the page is still connecting.
  if (!view && (entrance || (trouble === 'connecting' && !nameHere() && !isTelevision)))
    return <Entrance {...entrance} />;
  if (!view) return <Door says={pageWords(text).trouble[trouble ?? 'connecting']} />;
  const page = game && games[game.name];
  if (game && !page) return <Door says={pageWords(text).trouble.connecting} />;
  if (isTelevision)
    return page ? <page.Television key={view.gameId} game={game} /> : <TelevisionLobby />;
  const table = page && <page.Table key={exercise ? game.positionId : view.gameId} game={game} />;
  if (isReviewing) return <Review exercise={exercise && table} />;
  if (isLearning) return <Lessons exercise={exercise && table} />;
  return (!isInLobby && table) || <Lobby />;
}

export function App(): ReactNode {
  const { lang } = useText();
  const sheet = usePage(({ view, ending, sheets }) => view && !ending && sheets.at(-1));
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  return (
    <>
      <Screen />
      {sheet ? (
        <SheetDialog key={sheet.id}>
          {sheet.content}
          <Banners />
        </SheetDialog>
      ) : (
        <Banners />
      )}
    </>
  );
}
