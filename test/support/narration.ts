export const NO_DRAWING = /^[ -~←→↑↓–−…]+$/;

/** What a screen reader is told after these keys. */
export async function heard(app, keys) {
  const before = app.said.length;
  await app.type(keys);
  return app.said.slice(before);
}
