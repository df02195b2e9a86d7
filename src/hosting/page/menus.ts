// The games, the options and the help that a page lists, in its guest's language.

import { gameTableIn } from '../../../components/renderer.tsx';
import { commandFor, type Game } from '../../core/game.ts';
import type { OptionSpecs, Options } from '../../core/options.ts';
import { fileName } from '../../core/record.ts';
import type { Settings } from '../../core/settings.ts';
import { offered } from '../../store/option-field.ts';
import { choiceName, figure, nameOf, rulesMeaning } from '../../words/format.ts';
import { gameName } from '../../words/history.ts';
import { type Words, wordsIn } from '../../words/words.ts';
import type { SharedByGuests } from '../guest-context.ts';
import { choicesFor, helpTopicAt, isLeader, type Place } from '../lobby/place.ts';
import type { GameOnOffer, Menus, WordedOptions } from '../net/page-messages.ts';

/** Any unusual value that an option has been `given` is among its choices. */
function worded(
  text: Words,
  game: Game,
  all: OptionSpecs,
  given: Options = {},
  savedRules: readonly string[] = [],
): WordedOptions {
  const specs = Object.entries(all).map(
    ([name, spec]) =>
      [
        name,
        {
          ...spec,
          choices: offered(spec, ...(spec.sets ? savedRules : []), given[name] ?? spec.usual),
        },
      ] as const,
  );
  const words = specs.map(([name, spec]) => {
    const own = game.words(text).options[name];
    const choices = spec.choices.map((value) => [value, choiceName(own, value)]);
    const meanings = spec.sets
      ? Object.fromEntries(spec.choices.map((rules) => [rules, rulesMeaning(text, game, rules)]))
      : own.meanings;
    return [name, { ...own, choices: Object.fromEntries(choices), meanings }];
  });
  return { specs: Object.fromEntries(specs), words: Object.fromEntries(words) };
}

function gamesOnOffer(text: Words, { hostedTable }: Place, game: Game): GameOnOffer[] {
  const savedRules = hostedTable.savedRulesFor(game);
  return choicesFor(text, hostedTable, game, savedRules).map((choice) => ({
    ...choice,
    game: commandFor(game),
    ...worded(
      text,
      game,
      game.options,
      choice.options,
      choice.id === commandFor(game) ? savedRules : [],
    ),
  }));
}

export function menusFor(
  { games, screensOf }: SharedByGuests,
  place: Place,
  settings: Settings,
): Menus {
  const text = wordsIn(settings.lang);
  const { game, config } = helpTopicAt(place.hostedTable);
  const gameTable = gameTableIn(screensOf, game);
  const leads = isLeader(place);
  return {
    games: leads ? games.flatMap((each) => gamesOnOffer(text, place, each)) : [],
    setAside: (leads ? place.hostedTable.setAside() : []).map((summary) => ({
      id: fileName(summary.file),
      title: gameName(text, summary),
      about: summary.players
        .map(({ name, score }) => `${nameOf(text, name)} ${figure(score)}`)
        .join(', '),
    })),
    display: games.flatMap((each) =>
      each.pad ? [] : worded(text, each, each.displayOptions ?? {}),
    ),
    help: (gameTable.page ?? gameTable).help(text, config, settings),
  };
}
