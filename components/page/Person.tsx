// One person at the table, and what this screen can do about them.

import { type ReactNode, useEffect } from 'react';
import { LEVELS, levelOf } from '../../src/core/players.ts';
import type { LobbyPerson, PersonAction } from '../../src/hosting/net/page-messages.ts';
import { roleName } from '../../src/hosting/words/people.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import { send } from '../../src/page/connection.ts';
import { closeSheet, openSheet, store } from '../../src/page/store.ts';
import type { PageWords } from '../../src/page/words/en.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { capitalized, nameOf } from '../../src/words/format.ts';
import { Button } from './Button.tsx';
import { Choices } from './Choices.tsx';
import { useIsOffline, useLobby, useText } from './hooks.ts';
import type { IconName } from './Icon.tsx';
import { askForName } from './NameForm.tsx';
import { Sheet } from './Sheet.tsx';

type RowAction = keyof PageWords['actions'];

/** The actions that have a row each, in their order, and each one's icon. */
const ROWS: Readonly<Record<RowAction, IconName>> = {
  comeBack: 'play',
  askForSeat: 'play',
  rename: 'pencil',
  playNext: 'play',
  onlyWatch: 'eye',
  dealIn: 'add',
  leaveOut: 'close',
  standIn: 'computer',
  endStandIn: 'close',
  remove: 'leave',
};

const sendAction = (name: string, action: PersonAction): void =>
  send({ type: 'person', name, action });

function Removal({ name }: { name: string }): ReactNode {
  const text = useText();
  const { cancel, lobby, actions } = pageWords(text);
  function remove(): void {
    closeSheet();
    sendAction(name, 'remove');
  }
  const answers = (
    <>
      <Button label={cancel} onPress={closeSheet} />
      <Button look="main" label={lobby.remove} onPress={remove} />
    </>
  );
  return (
    <Sheet title={actions.remove} actions={answers}>
      <p>{hostingWords(text).guest.removeQuestion(name)}</p>
    </Sheet>
  );
}

/** A row for each of the actions that the person has, among the `wanted`. */
export function PersonActions(props: { person: LobbyPerson; wanted?: RowAction[] }): ReactNode {
  const { person, wanted = Object.keys(ROWS) as RowAction[] } = props;
  const { name, isOwn, actions } = person;
  const words = pageWords(useText()).actions;
  const isOffline = useIsOffline();
  function run(action: RowAction): void {
    closeSheet();
    if (action === 'rename') askForName('rename', name);
    else if (action === 'remove' && isOwn) openSheet(<Removal name={name} />);
    else sendAction(name, action);
  }
  return wanted
    .filter((action) => actions.includes(action))
    .map((action) => (
      <Button
        key={action}
        look="row"
        icon={ROWS[action]}
        label={words[action]}
        isDisabled={isOffline}
        onPress={() => run(action)}
      />
    ));
}

/** A computer's name changes with its level, so it is looked up by its `place` in the list. */
function Person({ name, place }: { name: string; place: number }): ReactNode {
  const text = useText();
  const { here } = useLobby();
  const person = levelOf(name)
    ? [here[place]].find((each) => each?.role === 'computer')
    : here.find((each) => each.name === name);
  useEffect(() => (person ? undefined : closeSheet()), [person]);
  if (!person) return null;
  const { role, label, actions } = person;
  const { about } = hostingWords(text);
  const level = levelOf(person.name);
  const levels = LEVELS.filter((each) => actions.includes(each));
  const names = levels.map((each) => [each, capitalized(text.common.levels[each])]);
  const isMissing = role === 'away' || role === 'standIn' || role === 'free';
  const says =
    label === 'leftOut' || label === 'dealtIn'
      ? pageWords(text).lobby.aboutLeftOut
      : isMissing && about[role];
  return (
    <Sheet title={nameOf(text, person.name)}>
      {says && <p>{`${capitalized(roleName(text, person))}. ${says}`}</p>}
      {level && levels.length > 0 && (
        <Choices
          words={{
            label: pageWords(text).lobby.level,
            about: '',
            choices: Object.fromEntries(names),
          }}
          values={levels}
          chosen={level}
          onChoose={(chosen) => sendAction(person.name, chosen as PersonAction)}
        />
      )}
      <div className="list">
        <PersonActions person={person} />
      </div>
    </Sheet>
  );
}

export function openPerson(name: string): void {
  const place = store.getState().view?.lobby.here.findIndex((each) => each.name === name) ?? -1;
  openSheet(<Person {...{ name, place }} />);
}
