// A leader's choice of the next game, and then of its rules.

import { type ReactNode, useEffect, useState } from 'react';
import { optionsToAsk, withChanges } from '../../src/core/options.ts';
import type { GameOnOffer } from '../../src/hosting/net/page-messages.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { fetchGame } from '../../src/page/game-pages.ts';
import { openSheet, showLobby } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { Choices } from './Choices.tsx';
import { useIsOffline, useLobby, usePage, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

function GameRules({ offer }: { offer: GameOnOffer }): ReactNode {
  const text = useText();
  const { game, specs, words } = offer;
  const { here, stage } = useLobby();
  const [options, setOptions] = useState(offer.options);
  const page = usePage(({ games }) => games[game]);
  const isAlone = here.filter(({ role }) => role !== 'watching').length === 1;
  const asked = optionsToAsk(specs, options, isAlone);
  function accept(): void {
    send({ type: 'choose', game, options });
    showLobby(true);
  }
  const label = pageWords(text).lobby.useRules;
  const isOffline = useIsOffline();
  useEffect(() => (isOffline ? undefined : fetchGame(game)), [game, isOffline]);
  return (
    <Sheet
      title={offer.title}
      actions={
        <Button
          look="main"
          label={label}
          keys={['Enter']}
          isDisabled={isOffline}
          onPress={accept}
        />
      }
    >
      {stage === 'playing' && <p className="warning">{hostingWords(text).gameList.setsAside}</p>}
      {asked.length === 0 && <p>{offer.about}</p>}
      {asked.map((name) => (
        <Choices
          key={name}
          words={words[name]}
          values={specs[name].choices}
          chosen={options[name]}
          range={specs[name].range}
          notes={page?.notes?.(text, name, specs[name].choices, options)}
          onChoose={(value) => setOptions(withChanges(specs, options, { [name]: value }))}
        />
      ))}
    </Sheet>
  );
}

export function GameList(): ReactNode {
  const { gameList } = hostingWords(useText());
  const menus = usePage((state) => state.menus);
  const isOffline = useIsOffline();
  function takeUp(id: string): void {
    send({ type: 'takeUp', id });
    showLobby(false);
  }
  return (
    <Sheet title={gameList.title}>
      <div className="list">
        {menus?.setAside.map(({ id, title, about }) => (
          <Button
            key={id}
            look="row"
            label={gameList.goOnWith(title)}
            detail={about}
            isDisabled={isOffline}
            onPress={() => takeUp(id)}
          />
        ))}
        {menus?.games.map((offer) => (
          <Button
            key={offer.id}
            look="row"
            label={offer.title}
            detail={offer.about}
            onPress={() => openSheet(<GameRules offer={offer} />)}
          />
        ))}
      </div>
    </Sheet>
  );
}
