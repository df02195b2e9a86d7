// The screens for someone who isn't at the hosted table: before joining, or after the connection
// has ended for good.

import { type ReactNode, useState } from 'react';
import { codeIn, withCode } from '../../src/hosting/net/address.ts';
import type { Entrance as EntranceView } from '../../src/hosting/net/page-messages.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { nameHere, recall } from '../../src/page/memory.ts';
import { type PageState, reopenAs, TELEVISION } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { Button } from './Button.tsx';
import { useText } from './hooks.ts';
import { NameForm } from './NameForm.tsx';
import { LanguageChoices } from './Settings.tsx';

interface DoorProps {
  readonly title?: string;
  readonly says: string;
  readonly children?: ReactNode;
}

export function Door({ title = 'Hackahtzee', says, children }: DoorProps): ReactNode {
  return (
    <main className="door">
      <div className="felt">
        <img src="icon.svg" alt="" width="56" height="56" />
        <h1>{title}</h1>
      </div>
      <div className="column">
        <p role="status">{says}</p>
        {children}
        <LanguageChoices />
      </div>
    </main>
  );
}

export function Entrance({ title, emptySeats, asked }: Partial<EntranceView>): ReactNode {
  const text = useText();
  const { entrance, cancel } = pageWords(text);
  return (
    <Door title={title} says={asked ? hostingWords(text).guest.asked(asked) : entrance.askForName}>
      {asked ? (
        <Button label={cancel} onPress={() => send({ type: 'leave' })} />
      ) : (
        <>
          <NameForm purpose="join" from={recall().name} emptySeats={emptySeats} />
          <Button
            icon="television"
            label={entrance.television}
            onPress={() => reopenAs(TELEVISION)}
          />
        </>
      )}
    </Door>
  );
}

function CodeForm({ typed }: { typed: string }): ReactNode {
  const { entrance } = pageWords(useText());
  const [code, setCode] = useState(typed);
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim()) location.replace(withCode(location.pathname, code) + location.hash);
      }}
    >
      <label htmlFor="code">{entrance.code}</label>
      <input
        id="code"
        type="text"
        value={code}
        placeholder="XXX-XXX-XXX"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target }) => setCode(target.value)}
      />
      <Button look="main" label={entrance.submit.join} />
    </form>
  );
}

export function Ending({ why }: { why: NonNullable<PageState['ending']> }): ReactNode {
  const text = useText();
  const { entrance } = pageWords(text);
  const { endings, anotherTable } = hostingWords(text).join;
  if (why === 'noCode' || why === 'wrongCode') {
    const wrong = nameHere() ? anotherTable : endings.wrongCode;
    return (
      <Door says={why === 'noCode' ? entrance.askForCode : wrong}>
        <CodeForm typed={nameHere() ? '' : codeIn(location.pathname)} />
      </Door>
    );
  }
  const again = why === 'replaced' ? entrance.takeBack : entrance.comeBack;
  return (
    <Door says={why === 'left' ? entrance.left : endings[why]}>
      {why !== 'removed' && <Button look="main" label={again} onPress={() => location.reload()} />}
    </Door>
  );
}
