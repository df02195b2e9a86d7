/** Every signal that ends a process, and that Node can safely catch. */
export const FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGBREAK',
  'SIGTRAP',
  'SIGABRT',
  'SIGUSR2',
  'SIGALRM',
  'SIGTERM',
  'SIGSTKFLT',
  'SIGXCPU',
  'SIGVTALRM',
  'SIGIO',
  'SIGPWR',
  'SIGSYS',
  // Node's profilers use this signal as their clock, so it is left alone while one runs.
  ...(/prof|inspect/.test(process.execArgv.join()) ? [] : (['SIGPROF'] as const)),
];
