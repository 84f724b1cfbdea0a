import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** An `error` blocks a Change, a `warning` must be acknowledged, an `info` only informs. */
export type Severity = 'error' | 'warning' | 'info';

/** A place in the edited document, such as `['spec', 'parameters', 'env', 0, 'name']`. */
export type FieldPath = (string | number)[];

export type FindingDetail =
  | { type: 'crd-difference'; crd: string; diff: string }
  | { type: 'providers'; role: string; packages: string[] }
  | { type: 'releases'; releases: { namespace: string; name: string }[] }
  | { type: 'context-keys'; keys: string[] };

export interface Finding {
  /** The same for the same problem with the same document, since a warning is acknowledged by it. */
  id: string;
  /** Names the check; docs/checks.md lists them all. */
  code: string;
  severity: Severity;
  message: string;
  /** Empty when the finding is about the document as a whole. */
  field: FieldPath;
  /** The actor lacks the right to do this, whatever else they change: the API answers 403. */
  forbidden?: true;
  detail?: FindingDetail;
}

/** What a check reports. It gets its id once its message is masked, so that no id depends on a secret. */
export type Observation = Omit<Finding, 'id'>;

export function error(code: string, message: string, field: FieldPath = []): Observation {
  return { code, severity: 'error', message, field };
}

export function warning(code: string, message: string, field: FieldPath = []): Observation {
  return { code, severity: 'warning', message, field };
}

export function info(code: string, message: string, field: FieldPath = []): Observation {
  return { code, severity: 'info', message, field };
}

export function refusal(code: string, message: string, field: FieldPath = []): Observation {
  return { ...error(code, message, field), forbidden: true };
}

/** A check that cannot run must not pass in silence. */
export function skipped(question: string, reason: string): Observation {
  return info('check-skipped', `Slipway could not check ${question}: ${reason}.`);
}

const GRAVITY: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

/** Gives ids, drops repeats and puts the gravest first. */
export function toFindings(
  cluster: string,
  subject: { kind: string; namespace: string; name: string } | undefined,
  observations: Observation[],
): Finding[] {
  const byId = new Map<string, Finding>();
  for (const observation of observations) {
    const { code, field, message } = observation;
    const identity = [cluster, subject?.kind, subject?.namespace, subject?.name, code, field, message];
    const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify(identity)))).slice(0, 12);
    // Whoever acknowledges an uninstall through the API has to spell out the name, as in the browser.
    const id = code === 'uninstall' ? `${code}-${subject?.name}-${hash}` : `${code}-${hash}`;
    byId.set(id, { id, ...observation });
  }
  return [...byId.values()].sort((a, b) => GRAVITY[a.severity] - GRAVITY[b.severity]);
}
