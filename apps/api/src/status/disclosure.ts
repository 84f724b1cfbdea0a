import type { Cause, Warning } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import type { Standing } from './standings.js';

/** Hiding shorter texts would garble every message and protect nothing. */
const shortestSecret = 4;

/**
 * How much of the cluster's own words a caller gets. They can quote a Release's parameters and Context, so viewers get
 * none, and developers get them without the secret values of Contexts.
 */
export class Disclosure {
  readonly isFull: boolean;
  private readonly hidden?: string[];

  constructor(caller: Caller, { row, expectation }: Standing) {
    this.isFull = caller.can('platform', row.cluster, row.targetNamespace);
    if (!caller.can('developer', row.cluster, row.targetNamespace)) return;
    const secrets = this.isFull ? [] : expectation.contextSecrets;
    this.hidden = secrets.flatMap(spellingsOf).sort((a, b) => b.length - a.length);
  }

  message(text: string | null): string | null {
    if (!text || !this.hidden) return null;
    return this.hidden.reduce((clean, secret) => clean.replaceAll(secret, '(secret)'), text);
  }

  cause(cause: Cause): Cause {
    return { ...cause, message: this.message(cause.message) };
  }

  warning({ reason, message, count, time }: Omit<Warning, 'time'> & { time: Date }): Warning {
    return { reason, message: this.message(message), count, time: time.toISOString() };
  }
}

function spellingsOf(secret: string): string[] {
  if (secret.length < shortestSecret) return [];
  const spellings = [secret, ...secret.split('\n').map((line) => line.trim())].flatMap((text) => [
    text,
    JSON.stringify(text).slice(1, -1),
    text.replaceAll("'", "''"),
    Buffer.from(text).toString('base64'),
    new URLSearchParams({ '': text }).toString().slice(1),
  ]);
  return [...new Set(spellings)].filter((text) => text.length >= shortestSecret);
}
