import type { CurrentParameter } from '../form-context';
import classes from '../form.module.css';

interface InputProps {
  id: string;
  size: 'xs';
  error: boolean;
  placeholder: string | undefined;
  className: string | undefined;
  'aria-label': string | undefined;
  'aria-required': boolean;
  attributes: { input: { 'aria-describedby'?: string } };
}

/** What every input of a parameter has in common. A default is shown as the value, in a quieter colour. */
export function inputProps(id: string, parameter: CurrentParameter): InputProps {
  const { hint, schema, role, written, fallback, isRequired, problems } = parameter;
  const example =
    Array.isArray(schema.examples) && typeof schema.examples[0] === 'string' ? schema.examples[0] : undefined;
  const special = written === null ? 'null' : written === '' && role === 'property' ? 'empty text' : undefined;
  return {
    id,
    size: 'xs',
    error: problems.some(({ severity, keyword }) => severity === 'error' && keyword !== 'required'),
    placeholder: special ?? hint.placeholder ?? example,
    className: written === undefined && fallback !== undefined ? classes.showsDefault : undefined,
    'aria-label': role === 'property' ? undefined : hint.label,
    'aria-required': isRequired,
    attributes: { input: { 'aria-describedby': `${role === 'property' ? `${id}-help ` : ''}${id}-problems` } },
  };
}
