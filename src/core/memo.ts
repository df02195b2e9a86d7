/** Makes each key's value on first use. */
export function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** Gives its last answer again, for as long as the questions have the same key. */
export function memoizeLast<Question, Rest extends unknown[], Answer>(
  work: (question: Question, ...rest: Rest) => Answer,
  keyFor: (question: Question) => string | number,
): (question: Question, ...rest: Rest) => Answer {
  let last: { key: string | number; answer: Answer } | undefined;
  return (question, ...rest) => {
    const key = keyFor(question);
    if (last?.key !== key) last = { key, answer: work(question, ...rest) };
    return last.answer;
  };
}
