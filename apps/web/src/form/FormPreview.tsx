import type { FormHints } from '@slipway/contracts/catalog';
import type { JsonObject } from '@slipway/kubocd';
import { useCallback, useState, type ReactNode } from 'react';
import type { ChangeParameter } from './form-context';
import { parametersOf, withParameter } from './parameters';
import { ParametersForm } from './ParametersForm';
import { readPath } from '@slipway/kubocd/editing';

/** A Package's form as a developer will see it. What is typed into it goes nowhere. */
export function FormPreview({ schema, hints }: { schema: JsonObject; hints: FormHints }): ReactNode {
  const [text, setText] = useState('');
  const change = useCallback<ChangeParameter>((...edit) => setText((old) => withParameter(old, ...edit)), []);
  return (
    <ParametersForm schema={schema} hints={hints} parameters={parametersOf(readPath(text)) ?? {}} onChange={change} />
  );
}
