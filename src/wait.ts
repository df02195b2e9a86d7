/** Never settles if it is aborted first. */
export function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      // A caller may reuse one signal for hours, so listeners mustn't pile up on it.
      signal.removeEventListener('abort', cancel);
      resolve();
    }, milliseconds);
    const cancel = (): void => clearTimeout(timer);
    signal.addEventListener('abort', cancel);
  });
}
