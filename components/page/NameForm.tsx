// Asks for a name: to join under, to change to, or of someone who is to share this screen.

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { problemLine } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { closeSheet, openSheet, store } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { useIsOffline, usePage, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

interface Props {
  readonly purpose: 'join' | 'rename' | 'share';
  /** What the field starts with. */
  readonly from?: string;
  readonly emptySeats?: readonly string[];
}

export function NameForm({ purpose, from = '', emptySeats = [] }: Props): ReactNode {
  const text = useText();
  const { nameForm } = hostingWords(text);
  const { entrance, trouble } = pageWords(text);
  const [typed, setTyped] = useState(from);
  /** A name that was given while the host was out of reach. */
  const [unsent, setUnsent] = useState<string>();
  const isWaiting = unsent !== undefined;
  const problem = usePage(({ nameAnswer }) => nameAnswer?.problem);
  const isOffline = useIsOffline();
  // The host checks every name, because the limit on length is measured in a terminal's cells.
  function sendName(name: string, isDone: boolean): void {
    setUnsent(isOffline && isDone ? name : undefined);
    send({ type: 'name', purpose, from, typed: name, isDone });
  }
  const sendUnsent = useEffectEvent(() => void (isWaiting && sendName(unsent, true)));
  useEffect(() => (isOffline ? undefined : sendUnsent()), [isOffline]);
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        sendName(typed, true);
      }}
    >
      <label htmlFor="name">{nameForm.labels[purpose]}</label>
      <input
        id="name"
        type="text"
        value={typed}
        maxLength={200}
        autoComplete={purpose === 'share' ? 'off' : 'nickname'}
        autoCapitalize="words"
        spellCheck={false}
        enterKeyHint="go"
        // biome-ignore lint/a11y/noAutofocus: typing the name is all that there is to do here.
        autoFocus
        onChange={({ target: { value } }) => {
          setTyped(value);
          sendName(value, false);
        }}
      />
      <p className="problem" role="status">
        {problem ? problemLine(text, problem, purpose === 'rename') : ''}
      </p>
      <Button
        look="main"
        label={isWaiting ? trouble.connecting : entrance.submit[purpose]}
        isDisabled={isWaiting}
      />
      {emptySeats.length > 0 && <p className="aside">{entrance.emptySeats}</p>}
      {emptySeats.map((name) => (
        <Button key={name} label={name} onPress={() => sendName(name, true)} />
      ))}
    </form>
  );
}

function NameSheet({ purpose, from }: Props): ReactNode {
  const text = useText();
  const isAccepted = usePage(({ nameAnswer }) => nameAnswer?.isDone && !nameAnswer.problem);
  const emptySeats = usePage(({ view }) => view?.lobby.emptySeats);
  useEffect(() => (isAccepted ? closeSheet() : undefined), [isAccepted]);
  return (
    <Sheet title={hostingWords(text).nameForm.titles[purpose]}>
      {purpose === 'share' && <p>{pageWords(text).entrance.aboutSharing}</p>}
      <NameForm {...{ purpose, from }} emptySeats={purpose === 'share' ? emptySeats : []} />
    </Sheet>
  );
}

export function askForName(purpose: 'rename' | 'share', from?: string): void {
  store.setState({ nameAnswer: undefined });
  openSheet(<NameSheet {...{ purpose, from }} />, { stays: true });
}
