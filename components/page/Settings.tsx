import type { ReactNode } from 'react';
import { LANGUAGES } from '../../src/core/language.ts';
import type { Value } from '../../src/core/options.ts';
import { asSettings, savedOptions } from '../../src/core/settings.ts';
import { changeSettings, setMuted } from '../../src/page/store.ts';
import { pageWords } from '../../src/page/words/words.ts';
import { wordsIn } from '../../src/words/words.ts';
import { Choices } from './Choices.tsx';
import { usePage, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

export function LanguageChoices(): ReactNode {
  const { lang, common } = useText();
  const names = LANGUAGES.map((each) => [each, wordsIn(each).common.language]);
  return (
    <Choices
      words={{ label: common.settings.lang[0], about: '', choices: Object.fromEntries(names) }}
      values={LANGUAGES}
      chosen={lang}
      isLanguage
      onChoose={(chosen) => changeSettings({ lang: chosen })}
    />
  );
}

/** Each answer, and the setting that it stands for. */
const COACHES: Readonly<Record<Value, boolean | string>> = {
  off: false,
  tutor: 'tutor',
  hints: true,
};

function CoachChoices(): ReactNode {
  const { coach, off, tutor, hints } = useText().common.settings;
  const { aboutCoach } = pageWords(useText());
  const setting = usePage(({ settings }) => settings.coach);
  const answers = Object.keys(COACHES);
  return (
    <Choices
      words={{
        label: coach[0],
        about: aboutCoach,
        choices: { off, tutor: tutor[0], hints: hints[0] },
        meanings: { tutor: tutor[1], hints: hints[1] },
      }}
      values={answers}
      chosen={answers.find((answer) => COACHES[answer] === setting) ?? 'off'}
      onChoose={(answer) => changeSettings({ coach: COACHES[answer] })}
    />
  );
}

export function Settings(): ReactNode {
  const text = useText();
  const { settings, isMuted, menus } = usePage((state) => state);
  const { menu, sound } = pageWords(text);
  const { on, off } = text.common.settings;
  return (
    <Sheet title={menu.settings}>
      <LanguageChoices />
      <Choices
        words={{ label: sound[0], about: sound[1], choices: { on, off } }}
        values={['on', 'off']}
        chosen={isMuted ? 'off' : 'on'}
        onChoose={(answer) => setMuted(answer === 'off')}
      />
      <CoachChoices />
      {menus?.display.flatMap(({ specs, words }) =>
        Object.entries(specs).map(([name, { choices }]) => (
          <Choices
            key={name}
            words={words[name]}
            values={choices}
            chosen={savedOptions(settings, specs)[name]}
            onChoose={(value) => changeSettings(asSettings(specs, { [name]: value }))}
          />
        )),
      )}
    </Sheet>
  );
}
