// The browser's Back closes whatever is open, and never leaves the table.

import { closeLesson, closeLessons } from './lessons.ts';
import { closeMistake, closeReview } from './review.ts';
import { closeSheet, showLobby, store } from './store.ts';
import { pageWords } from './words/words.ts';

/**
 * Each Back uses up one entry in the tab's history. Chrome skips any entry that was added without a
 * tap or a key, so every tap and key tops them up to this many.
 */
const SPARE_ENTRIES = 4;

const spareEntries = (): number => history.state?.spare ?? 0;

function goBack(): void {
  const { sheets, isInLobby, view, settings, reviewing, learning } = store.getState();
  if (sheets.length > 0) closeSheet();
  else if (reviewing?.place !== undefined) closeMistake();
  else if (reviewing) closeReview();
  else if (learning?.lesson) closeLesson();
  else if (learning) closeLessons();
  else if (isInLobby && view?.game) showLobby(false);
  else store.setState({ notice: pageWords(settings).howToLeave });
}

export function catchBack(): void {
  let spare = spareEntries();

  function stockUp(entries: number): void {
    if (store.getState().ending) return;
    for (spare = spareEntries(); spare < entries; ) history.pushState({ spare: ++spare }, '');
  }

  for (const type of ['click', 'keyup']) addEventListener(type, () => stockUp(SPARE_ENTRIES));
  store.subscribe(({ view }, before) => view && !before.view && stockUp(1));
  addEventListener('popstate', () => {
    const isBack = spareEntries() < spare;
    spare = spareEntries();
    if (!isBack) return;
    if (!store.getState().view) return history.go(-spare - 1);
    goBack();
    stockUp(1);
  });
}
