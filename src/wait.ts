/** Never settles if it is aborted first. */
export function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      // A heartbeat uses one signal for hours.
      signal.removeEventListener('abort', cancel);
      resolve();
    }, milliseconds);
    const cancel = (): void => clearTimeout(timer);
    signal.addEventListener('abort', cancel);
  });
}
