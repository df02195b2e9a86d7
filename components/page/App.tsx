import { type ReactNode, useContext, useLayoutEffect } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { nameHere } from '../../src/page/memory.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Banners } from './Banners.tsx';
import { Drawn } from './Drawn.tsx';
import { Door, Ending, Entrance } from './Entrance.tsx';
import { type GamePage, GamePages } from './game-page.ts';
import { usePage, useText } from './hooks.ts';
import { Lobby } from './Lobby.tsx';
import { SheetDialog } from './Sheet.tsx';

function Screen(): ReactNode {
  const text = useText();
  const games = useContext(GamePages);
  const ending = usePage((state) => state.ending);
  const entrance = usePage((state) => state.entrance);
  const view = usePage((state) => state.view);
  const trouble = usePage((state) => state.trouble);
  const isInLobby = usePage((state) => state.isInLobby);
  if (ending) return <Ending why={ending} />;
  // A newcomer can start on their name while the page is still connecting.
  if (!view && (entrance || (trouble === 'connecting' && !nameHere())))
    return <Entrance {...entrance} />;
  if (!view) return <Door says={pageWords(text).trouble[trouble ?? 'connecting']} />;
  const { Table } = games.find(({ name }) => name === view.game?.name) ?? {};
  if (isInLobby) return <Lobby />;
  if (view.isHostDrawn) return <Drawn />;
  return Table ? <Table key={view.gameId} game={view.game as GameView<never>} /> : <Lobby />;
}

export function App({ games }: { games: readonly GamePage[] }): ReactNode {
  const { lang } = useText();
  const sheet = usePage(({ view, ending, sheets }) => view && !ending && sheets.at(-1));
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  return (
    <GamePages value={games}>
      <Screen />
      {sheet ? (
        <SheetDialog key={sheet.id}>
          {sheet.content}
          <Banners />
        </SheetDialog>
      ) : (
        <Banners />
      )}
    </GamePages>
  );
}
