import type { Functions } from '../engine/function.js';
import { toInteger, toTruncatedInteger } from './casts.js';
import { dateFunctions } from './dates.js';
import { dictFunctions } from './dicts.js';
import { sprigEncodingFunctions } from './encodings.js';
import { floatFunctions } from './floats.js';
import { hashFunctions } from './hashes.js';
import { arithmetic, integerFunctions } from './integers.js';
import { listFunctions } from './lists.js';
import { logicFunctions } from './logic.js';
import { pathFunctions } from './paths.js';
import { randomFunctions } from './random.js';
import { regexFunctions } from './regexes.js';
import { secretFunctions } from './secrets.js';
import { stringFunctions } from './strings.js';
import { versionFunctions } from './versions.js';
import { wordFunctions } from './words.js';

/** Sprig 3.3 as Helm is built with it. Like Helm and KuboCD, it leaves out `env` and `expandenv`. */
export const sprig: Functions = {
  ...arithmetic(toInteger),
  ...dateFunctions,
  ...dictFunctions,
  ...floatFunctions,
  ...hashFunctions,
  ...integerFunctions,
  ...listFunctions,
  ...logicFunctions,
  ...pathFunctions,
  ...randomFunctions,
  ...regexFunctions,
  ...secretFunctions,
  ...sprigEncodingFunctions,
  ...stringFunctions,
  ...versionFunctions,
  ...wordFunctions,
};

/** Sprig's integer functions as KuboCD is built with them, where `int "1.5"` is 1 and not 0. */
export const truncatingArithmetic: Functions = arithmetic(toTruncatedInteger);
