/** Calls `make` once for each key. The cache is emptied when it holds `most` results. */
export function memoize<Key, Value>(
  make: (key: Key) => Value,
  most = Infinity,
): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) {
      if (made.size >= most) made.clear();
      made.set(key, make(key));
    }
    return made.get(key) as Value;
  };
}

/** Like `memoize`, but remembers only the latest result. `keyFor` says which calls are the same. */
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
