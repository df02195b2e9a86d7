/** Two digits make one number if they come within this many milliseconds. */
const JOIN = 1500;

/** A number typed on the card, and when its last digit was pressed. */
export interface TypedNumber {
  readonly number: number;
  readonly at: number;
}

/** What a digit makes of the number before it, on a card of so many `boxes`. */
export function withDigit(
  before: TypedNumber | undefined,
  digit: number,
  at: number,
  boxes: number,
): TypedNumber {
  const joins = before?.number === 1 && at - before.at <= JOIN && 10 + digit <= boxes;
  return { number: joins ? 10 + digit : digit, at };
}
