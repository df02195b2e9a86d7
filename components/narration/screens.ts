import type { Field } from '../../src/store/field.ts';
import { type Entry, entriesOf } from '../../src/store/history.ts';
import { helpPages } from '../../src/store/keys.ts';
import { aboutEntry, MENU } from '../../src/store/menu.ts';
import { settingsFields } from '../../src/store/settings.ts';
import { aboutRow, rowsOf } from '../../src/store/setup/screen.ts';
import { type HistoryScreen, type SetupScreen, type Store, textOf } from '../../src/store/state.ts';
import { nameOf } from '../../src/text/format.ts';
import { standingCells, summaryCells } from '../../src/text/history.ts';
import type { Text } from '../../src/text/text.ts';
import { narrateChinchon, narrateSheet } from './chinchon.ts';
import { narrateDice, narrateReview } from './dice.ts';
import type { Narration } from './Narrator.tsx';

function fieldLine({ label, options, chosen, notes }: Field): string {
  const details = notes
    .filter((note) => note[chosen + 1])
    .map((note) => ` ${note[0]}: ${note[chosen + 1]}.`);
  return `${label}: ${options[chosen]}.${details.join('')}`;
}

function narrateSetup(store: Store, screen: SetupScreen): Narration {
  const text = textOf(store);
  const { setup, unnamed } = text.common;
  const lines = rowsOf(store, screen).map((row, index) => {
    if (row.kind === 'field') return fieldLine(row.field);
    if (row.kind !== 'seat') return row.kind === 'add' ? setup.addPlayer : setup.start;
    const { level, typed, usual } = row.seat;
    return `${setup.player(index + 1)}: ${level ? nameOf(text, `cpu:${level}`) : typed || usual || unnamed(index + 1)}`;
  });
  return { news: [setup.title, lines[screen.cursor], aboutRow(store, screen)], whole: lines };
}

function entryLine(text: Text, entry: Entry): string {
  if ('say' in entry) return entry.say(text);
  if ('file' in entry)
    return summaryCells(text, entry).join(', ').replace('★', text.common.history.won);
  const cells = standingCells(text, entry, false);
  return cells.map((cell, column) => `${text.common.history.columns[column]} ${cell}`).join(', ');
}

function narrateHistory(text: Text, screen: HistoryScreen): string[] {
  const { history } = text.common;
  const { tab, cursor, shelf, deleting } = screen;
  const entries = entriesOf(screen);
  if (!shelf) return [history.reading];
  const title = {
    unfinished: history.unfinishedTab,
    games: history.gamesTab,
    records: history.recordsTab,
  }[tab];
  if (entries.length === 0) return [title, tab === 'records' ? history.noRecords : history.empty];
  return [
    title,
    `${history.place(cursor + 1, entries.length)}: ${entryLine(text, entries[cursor])}`,
    deleting ? history.confirm : '',
  ];
}

export function narrate(store: Store): Narration {
  const text = textOf(store);
  const state = store.getState();
  const { screen } = state;
  const { menu } = text.common;
  switch (screen.name) {
    case 'menu': {
      const whole = MENU.map((entry, row) => `${row + 1}. ${menu.entries[entry][0]}.`);
      return {
        news: [
          `${text.common.games.dice}. ${menu.title}.`,
          `${whole[screen.cursor]} ${aboutEntry(text, screen)}`,
        ],
        whole,
      };
    }
    case 'setup':
      return narrateSetup(store, screen);
    case 'dice':
      return narrateDice(text, state, screen);
    case 'chinchon':
      return narrateChinchon(text, state, screen);
    case 'review':
      return { news: narrateReview(text, screen), whole: [] };
    case 'sheet':
      return { news: narrateSheet(text, screen), whole: [] };
    case 'history':
      return { news: narrateHistory(text, screen), whole: [] };
    case 'settings': {
      const fields = settingsFields(store);
      const field = fields[screen.cursor];
      return {
        news: [menu.entries.settings[0], fieldLine(field), field.about],
        whole: fields.map(fieldLine),
      };
    }
    case 'help': {
      const { title, lines } = helpPages(store)[screen.page];
      return {
        news: [title, ...lines.map((line) => line.replace(/^# /, '').replace('|', ': '))],
        whole: [],
      };
    }
  }
}
