// The lobby: the next game, the people and their tally, and what this screen can do between games.

import type { ReactNode } from 'react';
import type { PersonRow } from '../../src/hosting/lobby/people.ts';
import type { LobbyView } from '../../src/hosting/net/page-messages.ts';
import { roleName, winsOf } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { openSheet, showLobby } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized, nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { Avatar } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { GameList } from './GameList.tsx';
import { useIsOffline, useLobby, usePage, useText } from './hooks.ts';
import { Icon } from './Icon.tsx';
import { Invitation } from './Invitation.tsx';
import { LessonsButton, MenuButton, openRules } from './Menu.tsx';
import { askForName } from './NameForm.tsx';
import { openPerson, PersonActions } from './Person.tsx';

function PersonLine({ person, opens }: { person: PersonRow; opens: boolean }): ReactNode {
  const text = useText();
  const content = (
    <>
      <Avatar {...person} />
      <span className="words">
        <bdi className="label" translate="no">
          {nameOf(text, person.name)}
        </bdi>
        <span className="detail">{` ${capitalized(roleName(text, person))}`}</span>
      </span>
      <span className="wins">{` ${winsOf(text, person)}`}</span>
      <Icon name="next" />
    </>
  );
  return opens ? (
    <button
      type="button"
      className="button row-button person"
      onClick={() => openPerson(person.name)}
    >
      {content}
    </button>
  ) : (
    <div className="button row-button person">{content}</div>
  );
}

export function People({ here, gone, openSeats, gamesPlayed }: LobbyView): ReactNode {
  const text = useText();
  const { tonight, won } = hostingWords(text).lobby;
  const words = pageWords(text).lobby;
  return (
    <section>
      <div className="list-heading">
        <h2>{gamesPlayed > 0 ? tonight(gamesPlayed) : words.people}</h2>
        <span>{gamesPlayed > 0 ? won : openSeats > 0 ? words.openSeats(openSeats) : ''}</span>
      </div>
      <div className="list">
        {here.map((person) => (
          <PersonLine key={person.name} person={person} opens={person.actions.length > 0} />
        ))}
        {gone.map((person) => (
          <PersonLine key={person.name} person={person} opens={false} />
        ))}
      </div>
    </section>
  );
}

function Actions({ here, isLeader, mayAddComputer, mayShare }: LobbyView): ReactNode {
  const text = useText();
  const { keys } = hostingWords(text);
  const own = here.filter(({ isOwn }) => isOwn);
  const isOffline = useIsOffline();
  return (
    <div className="list">
      {isLeader && (
        <>
          <Button
            look="row"
            icon="computer"
            label={keys.addComputer[1]}
            isDisabled={!mayAddComputer || isOffline}
            onPress={() => send({ type: 'addComputer' })}
          />
          <Button
            look="row"
            icon="qrCode"
            label={pageWords(text).lobby.invite}
            onPress={() => openSheet(<Invitation />)}
          />
        </>
      )}
      <LessonsButton />
      <Button
        look="row"
        icon="phone"
        label={keys.share[1]}
        isDisabled={!mayShare}
        onPress={() => askForName('share')}
      />
      {own.length === 1 && (
        <PersonActions person={own[0]} wanted={['rename', 'playNext', 'onlyWatch']} />
      )}
    </div>
  );
}

/** What the next game is waiting for. */
export function nextGameLine(
  text: Words,
  { asked, stage, isLeader, needs, here }: LobbyView,
): string {
  const { guest, host, status } = hostingWords(text);
  const leader = here.find(({ leads }) => leads);
  const leftOut = here.filter(({ label }) => label === 'leftOut').map(({ name }) => name);
  if (asked) return guest.asked(asked);
  if (stage === 'playing') return '';
  if (!isLeader) return pageWords(text).lobby.waitingFor(leader?.name);
  if (needs) return host.tooFew(needs);
  return leftOut.length > 0 ? status.leftOut(leftOut.join(', '), leftOut.length) : '';
}

export function Lobby(): ReactNode {
  const text = useText();
  const lobby = useLobby();
  const { title, rules, stage, isLeader, mayStart, isAwaited } = lobby;
  const { lobby: words, yourTurn } = pageWords(text);
  const isOffline = useIsOffline();
  const hasPage = usePage(({ view }) => view?.game !== undefined);
  const isBegun = stage === 'playing' || stage === 'finished';
  const toGame = (): void => showLobby(false);
  return (
    <main className="lobby">
      <div className="felt">
        <div className="heading">
          <div>
            <h1>{title}</h1>
            <p className="aside">
              {[hostingWords(text).lobby.title, rules].filter(Boolean).join(' · ')}
            </p>
          </div>
          <MenuButton isInGame={false} />
        </div>
        <div className="game-buttons">
          <Button label={words.rules} onPress={openRules} />
          {isLeader && (
            <Button
              look="solid"
              label={words.change}
              keys={['g']}
              onPress={() => openSheet(<GameList />)}
            />
          )}
        </div>
      </div>
      <div className="scroller">
        <People {...lobby} />
        <Actions {...lobby} />
      </div>
      <div className="actions">
        <p role="status">{isBegun && !hasPage ? words.noPage : nextGameLine(text, lobby)}</p>
        {stage === 'finished' && hasPage && <Button label={words.toResult} onPress={toGame} />}
        {stage === 'playing' && hasPage && (
          <Button
            look="main"
            label={words.toGame}
            detail={isAwaited ? yourTurn : ''}
            keys={['Enter']}
            onPress={toGame}
          />
        )}
        {stage !== 'playing' && isLeader && (
          <Button
            look="main"
            label={stage === 'saved' ? words.goOn : words.start}
            keys={['Enter']}
            isDisabled={!mayStart || isOffline}
            onPress={() => send({ type: 'start' })}
          />
        )}
      </div>
    </main>
  );
}
