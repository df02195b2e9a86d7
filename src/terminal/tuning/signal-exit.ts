/**
 * Stands in for `signal-exit`, which would let SIGXFSZ end the game. `signals.ts` handles the
 * signals instead.
 */
export default function onExit(): () => void {
  return () => {};
}
