import type { Cause } from '@slipway/contracts';

// A sentence and a next step hold only names and Slipway's own words, so that a viewer may read them. All that the
// cluster said goes into `message`.

function builder(level: Cause['level']): (sentence: string, next?: string, message?: string) => Cause {
  return (sentence, next, message) => ({ level, sentence, next: next ?? null, message: message || null });
}

export const ok = builder('ok');
export const waiting = builder('waiting');
export const failing = builder('failing');
export const unknown = builder('unknown');

/** What a message means, by the words of the program that writes it. */
export type Reading = [pattern: RegExp, meaning: string, next: string];

export function read(readings: Reading[], message: string): { meaning: string; next: string } | undefined {
  const [, meaning, next] = readings.find(([pattern]) => pattern.test(message)) ?? [];
  return meaning && next ? { meaning, next } : undefined;
}

/** For Flux pulling a Package and for the kubelet pulling an image. */
export const pullReadings: Reading[] = [
  [
    /unauthorized|denied|authentication required|forbidden|authorization failed|no basic auth/i,
    'the registry refuses access, as it does for a private or a misspelt name',
    'Check the name. If it is private, give the cluster credentials for the registry.',
  ],
  [
    /MANIFEST_UNKNOWN|NAME_UNKNOWN|manifest unknown|not ?found/i,
    'the registry has no such name or tag',
    'Correct the name or the tag, or push that version.',
  ],
  [
    /x509|certificate/i,
    "the cluster does not trust the registry's certificate",
    "Give the cluster the registry's certificate authority.",
  ],
  [/toomanyrequests|rate limit/i, 'the registry limits how often it may be asked', 'Wait, or pull through a mirror.'],
  [
    /no such host|connection refused|i\/o timeout|deadline exceeded|unreachable/i,
    'the cluster cannot reach the registry',
    "Check the registry's address, and the network between it and the cluster.",
  ],
];
