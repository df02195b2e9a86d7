// What is said over any screen: trouble with the connection, a request for a seat, or a notice.

import { type ReactNode, useEffect, useState } from 'react';
import type { LobbyView } from '../../src/hosting/net/page-messages.ts';
import { TIME_TO_NOTICE } from '../../src/hosting/net/protocol.ts';
import { requestLine } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { isOwnTurn } from '../../src/live/table-view.ts';
import { send } from '../../src/page/connection.ts';
import { closeLessons } from '../../src/page/lessons.ts';
import { closeReview } from '../../src/page/review.ts';
import { isTelevision, showLobby, store } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { usePage, useText } from './hooks.ts';

/** In milliseconds. */
const TIME_TO_READ = 4000;

/** Its buttons are disabled at first, so that a tap meant for the game doesn't answer it. */
function Request({ request }: { request: NonNullable<LobbyView['request']> }): ReactNode {
  const text = useText();
  const { agree, refuse } = pageWords(text).lobby;
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), TIME_TO_NOTICE);
    return () => clearTimeout(timer);
  }, []);
  const answer = (agrees: boolean) => (): void => send({ type: 'answer', ...request, agrees });
  return (
    <div className="banner">
      <p>{requestLine(text, request)}</p>
      <Button label={refuse} isDisabled={isNew} onPress={answer(false)} />
      <Button look="main" label={agree} isDisabled={isNew} onPress={answer(true)} />
    </div>
  );
}

function Notice({ notice }: { notice: string }): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => store.setState({ notice: undefined }), TIME_TO_READ);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="banner">
      <p>{notice}</p>
    </div>
  );
}

function Banner(): ReactNode {
  const text = useText();
  const words = pageWords(text);
  const { status } = hostingWords(text);
  const { trouble, notice, view, entrance, reviewing, learning, sheets } = usePage(
    (state) => state,
  );
  if (trouble && (view || entrance)) {
    const isSeatKept = view && !isTelevision && trouble !== 'mayHaveClosed';
    return (
      <div className="banner">
        <span className="spinner" />
        <p>{words.trouble[trouble] + (isSeatKept ? ` ${words.seatKept}` : '')}</p>
      </div>
    );
  }
  if (notice) return <Notice key={notice} notice={notice} />;
  if (!view) return null;
  const { request, here } = view.lobby;
  if (request) return <Request key={`${request.device} ${request.name}`} request={request} />;
  const sheet = sheets.at(-1);
  const isReading = learning || (sheet?.stays && !sheet.wasAwaited);
  const toGame = learning ? closeLessons : reviewing ? closeReview : () => showLobby(false);
  if (reviewing ? view.game && isOwnTurn(view.game.table) : isReading && view.lobby.isAwaited)
    return (
      <div className="banner">
        <p>{`${words.yourTurn}.`}</p>
        <Button look="main" label={words.review.toGame} onPress={toGame} />
      </div>
    );
  const { name } = here.find(({ actions }) => actions.includes('comeBack')) ?? {};
  if (!name) return null;
  return (
    <div className="banner">
      <p>{status.standIn(name)}</p>
      <Button
        look="main"
        label={words.actions.comeBack}
        onPress={() => send({ type: 'person', name, action: 'comeBack' })}
      />
    </div>
  );
}

export const Banners = (): ReactNode => (
  <div className="banners" role="status">
    <Banner />
  </div>
);
