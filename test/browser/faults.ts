// What an eye, a finger or a screen reader would find wrong with the screen that a phone has now.

import axe from 'axe-core';
import { expect } from 'vitest';

/** It runs in the page. */
function findFaults() {
  const top = document.querySelector('dialog') ?? document.body;
  const shown = [...top.querySelectorAll('*')].filter(
    (each) => each.checkVisibility() && !each.closest('.unseen, svg'),
  );
  const isTurn = !document.querySelector('dialog, .door, .lobby, .result, .review:not([hidden])');
  const overflows = (each) =>
    each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  const hasText = (each) => [...each.childNodes].some((node) => node.data?.trim());
  const sizeOf = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
  const isInside = (each, outer) => {
    const range = document.createRange();
    range.selectNodeContents(each);
    const [inner, box] = [range, outer].map((thing) => thing.getBoundingClientRect());
    return (
      inner.left >= box.left - 1 && inner.right <= box.right + 1 && inner.bottom <= box.bottom + 1
    );
  };
  const checks = {
    'is too small to tap': (each) =>
      each.matches('button, input') && Math.min(each.offsetWidth, each.offsetHeight) < 44,
    'is too tall for a button': (each) =>
      each.matches('button') && each.offsetHeight > 250 && innerHeight < 700,
    'shows too little of itself': (each) =>
      each.matches('.held + .held') &&
      each.getBoundingClientRect().left - each.previousSibling.getBoundingClientRect().left < 36,
    'has small letters': (each) => hasText(each) && sizeOf(each) < (each.matches('p') ? 16 : 14),
    'is off the screen': (each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const isOff = left < 0 || right > innerWidth || (isTurn && (top < 0 || bottom > innerHeight));
      return (
        each.matches('button, input, .shown-hand, .qr-code') &&
        !each.closest('.score-sheet, .showdown .scroller') &&
        isOff
      );
    },
    'spills out': (each) =>
      hasText(each) &&
      getComputedStyle(each).textOverflow !== 'ellipsis' &&
      !isInside(each, each.closest('button, label, .seat') ?? each.parentElement),
    'has to be scrolled': (each) => each.matches('.says, .television > *') && overflows(each),
    // A translation replaces text behind React's back, which is safe only for an only child.
    'would be broken by a translation': (each) => hasText(each) && each.childNodes.length > 1,
  };
  // A phone widens its window to hold a page that is too wide, so `innerWidth` would hide that.
  const { clientWidth, scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > clientWidth || (isTurn && scrollHeight > innerHeight)
      ? ['the page scrolls']
      : []),
    ...Object.entries(checks).flatMap(([fault, has]) =>
      shown.filter(has).map((each) => `“${each.ariaLabel ?? each.textContent}” ${fault}`),
    ),
  ];
}

/** The loader wraps each named function in `__name`, which the page doesn't have. */
export const FIND_FAULTS = `((__name) => (${findFaults})())((each) => each)`;

export const fitFaults = ({ page }) => page.evaluate(FIND_FAULTS);

/** All that axe-core finds, in both themes. */
export async function axeFaults({ page }) {
  if (await page.evaluate('typeof axe === "undefined"')) await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    for (const { id, nodes } of violations)
      faults.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
  }
  return faults;
}

/** With `SCREENSHOTS` set to a folder, each screen is also saved there in both themes. */
export function checker(prefix) {
  let count = 0;
  return async (phone, name) => {
    expect.soft([...(await fitFaults(phone)), ...(await axeFaults(phone))], name).toEqual([]);
    const { SCREENSHOTS } = process.env;
    const file = `${SCREENSHOTS}/${prefix}-${String(++count).padStart(2, '0')}-${name}`;
    for (const colorScheme of SCREENSHOTS ? ['dark', 'light'] : []) {
      await phone.page.emulateMedia({ colorScheme });
      await phone.page.screenshot({ path: `${file}-${colorScheme}.png` });
    }
  };
}
