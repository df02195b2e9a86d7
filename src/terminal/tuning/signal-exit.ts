/** Stands in for `signal-exit`, which dies of SIGXFSZ. `signals.ts` sees to every way out. */
export default function onExit(): () => void {
  return () => {};
}
