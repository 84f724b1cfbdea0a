import type { RJSFSchema } from '@rjsf/utils';
import type { FormHints } from '@slipway/contracts/catalog';
import type { ContextValue, Json } from '@slipway/kubocd';
import type { Path, Plain, PlainMap } from '@slipway/kubocd/editing';
import { createContext, use, type Context } from 'react';
import type { Hint } from './hints';
import type { Kind } from './kinds';
import type { Problem } from './values';

/** Sets a parameter, or removes it and then the maps that this empties below the first `keep` steps. */
export type ChangeParameter = (path: Path, value: Plain | undefined, keep: number) => void;

/** What the whole form shares. It does not change while a value is typed, so only that value's fields render again. */
export interface FormSurroundings {
  onChange: ChangeParameter;
  hints: FormHints;
  secretPaths: string[];
  /** What a field can take from the Context. */
  contextValues: ContextValue[];
  /** The Secrets of the target namespace, where the cluster lets Slipway list them. */
  secretNames: string[];
  search: string;
  /** While only what is set shows: the parameters as they were then, so that a field stays when it is cleared. */
  onlySet?: PlainMap;
  /** The parameter that a finding leads to; whatever hides it opens. */
  revealed?: Path;
}

/** One place in the parameters, as its parent describes it. */
export interface Place {
  schema: RJSFSchema;
  path: Path;
  hint: Hint;
  /** What the Release says, escapes included. */
  written: Plain | undefined;
  /** The default that KuboCD applies. */
  fallback: Json | undefined;
  /** Its own and those of everything inside it. */
  problems: Problem[];
  isRequired: boolean;
  /** A `member` is an item of a list or an entry of a map. A `branch` shares the frame of the choice above it. */
  role: 'root' | 'property' | 'member' | 'branch';
  /** How many steps lead to the nearest member, which stays when it is emptied. */
  keep: number;
  /** The heading that it stands under, which its own fields need not repeat. */
  group?: string;
  /** The search matched something above it. */
  isFound?: boolean;
}

export interface CurrentParameter extends Place {
  kind: Kind;
  /** Undefined takes the parameter out of the Release. */
  set: (value: Plain | undefined) => void;
  /** Overrides the kind that the schema gives, until it is called without one. */
  showAs: (kind?: 'yaml' | 'expression' | 'lines') => void;
  shownAs?: 'yaml' | 'expression' | 'lines';
}

export const SurroundingsContext = createContext<FormSurroundings | undefined>(undefined);
export const RootContext = createContext<Place | undefined>(undefined);
export const ParameterContext = createContext<CurrentParameter | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error('This component belongs inside a ParametersForm');
  return value;
}

export const useSurroundings = (): FormSurroundings => useProvided(SurroundingsContext);
export const useRoot = (): Place => useProvided(RootContext);
export const useParameter = (): CurrentParameter => useProvided(ParameterContext);
