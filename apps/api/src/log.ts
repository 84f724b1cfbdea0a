import { type Logger, pino } from 'pino';

export type Log = Logger;

/** The injection token of the log: `@Inject(LOG) log: Log`. */
export const LOG = Symbol('Log');

/** JSON lines on standard error, which leaves standard output to the sign-in links. */
export function createLog(): Log {
  // In a terminal, routine lines would bury the links.
  const level = process.env.SLIPWAY_LOG_LEVEL ?? (process.stderr.isTTY ? 'warn' : 'info');
  return pino({ level, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}
