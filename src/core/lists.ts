export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The first of the items with the highest `value`. */
export function best<T>(items: readonly T[], value: (item: T) => number): T {
  const values = items.map(value);
  return items[values.indexOf(Math.max(...values))];
}

/** Wraps an index that has gone a little past either end of a list. */
export const around = (place: number, length: number): number => (place + length) % length;

/** Every seat once, round the table from the `first`. */
export function seatsFrom(first: number, seats: number): number[] {
  return range(seats).map((step) => around(first + step, seats));
}

/** The item `steps` away from `item`, going round the ends. */
export function cycle<T>(items: readonly T[], item: T, steps: number): T {
  return items[around(items.indexOf(item) + steps, items.length)];
}

/** The items in order, in lists of `size`. The last may be shorter. */
export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  range(Math.ceil(items.length / size)).map((place) =>
    items.slice(place * size, (place + 1) * size),
  );
