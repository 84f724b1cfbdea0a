import type { Cause, Warning } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { hiding } from '../plans/quoted-secrets.js';
import type { Standing } from './standings.js';

/**
 * How much of the cluster's own words a caller gets. They can quote a Release's parameters and Context, so viewers get
 * none, and developers get them without the secret values of Contexts.
 */
export class Disclosure {
  readonly isFull: boolean;
  private readonly hide?: (message: string) => string;

  constructor(caller: Caller, { row, expectation }: Standing) {
    this.isFull = caller.can('platform', row.cluster, row.targetNamespace);
    if (!caller.can('developer', row.cluster, row.targetNamespace)) return;
    this.hide = hiding(this.isFull ? [] : expectation.contextSecrets);
  }

  message(text: string | null): string | null {
    return text && this.hide ? this.hide(text) : null;
  }

  cause(cause: Cause): Cause {
    return { ...cause, message: this.message(cause.message) };
  }

  warning({ reason, message, count, time }: Omit<Warning, 'time'> & { time: Date }): Warning {
    return { reason, message: this.message(message), count, time: time.toISOString() };
  }
}
