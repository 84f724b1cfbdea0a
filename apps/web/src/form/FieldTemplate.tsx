import type { FieldTemplateProps } from '@rjsf/utils';
import { isPlainMap } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import { FieldActions } from './FieldActions';
import { useParameter, useSurroundings, type CurrentParameter } from './form-context';
import classes from './form.module.css';
import { countFields, declaredKeys, furtherKeys, isRevealed } from './places';
import { Fold } from './Fold';
import { inPlainWords } from './pattern-advice';
import { Row } from './Row';
import { hasLines } from './widgets/TextWidget';

const maxFieldsOpenAtFirst = 8;

/** What surrounds each input: its label, help, problems and actions. */
export function FieldTemplate({ id, label, rawDescription, children }: FieldTemplateProps): ReactNode {
  const parameter = useParameter();
  const form = useSurroundings();
  const [wasVisited, setVisited] = useState(false);
  const { kind, role, path, written, isRequired, hint } = parameter;
  const field = ['spec', 'parameters', ...path];
  // A form that has only just opened should not be red, so a missing value waits until it is passed over.
  const showsMissing = wasVisited || isRevealed(parameter, form) || path.length > 1;
  const messages = (
    <div id={`${id}-problems`} className={classes.problems} aria-live="polite">
      {inPlainWords(parameter)
        // The chosen branch has its own, clearer verdict.
        .filter(({ keyword }) => (keyword === 'required' ? showsMissing : !keyword || kind !== 'branches'))
        .map(({ message, severity }) => (
          <div key={message} data-severity={severity}>
            {message}
          </div>
        ))}
    </div>
  );

  if (role === 'root' || role === 'branch')
    return (
      <>
        {children}
        {messages}
      </>
    );
  if (role === 'member') {
    return (
      <div className={classes.bare} data-field={JSON.stringify(field)} data-kind={kind}>
        <div className={classes.control}>
          {children}
          {messages}
        </div>
        {kind !== 'object' && <FieldActions />}
      </div>
    );
  }
  if (kind === 'object' && declaredKeys(parameter.schema).length > 0) {
    return (
      <Fold
        title={label}
        note={isRequired && written === undefined ? 'required' : undefined}
        help={rawDescription}
        field={field}
        isSet={written !== undefined}
        isOpenAtFirst={isOpenAtFirst(parameter)}
        opensFor={
          (isRevealed(parameter, form) && form.revealed) || form.search || form.onlySet || written !== undefined
        }
        actions={<FieldActions />}
      >
        {messages}
        {children}
      </Fold>
    );
  }
  return (
    <Row
      id={id}
      field={field}
      label={label}
      help={rawDescription}
      isRequired={isRequired}
      isSet={written !== undefined}
      layout={isWide(parameter) ? 'below' : hint.isHalfWidth ? 'half' : 'beside'}
      actions={<FieldActions />}
      onBlur={() => setVisited(true)}
    >
      {children}
      {messages}
    </Row>
  );
}

function isOpenAtFirst({ schema, path, problems }: CurrentParameter): boolean {
  const isSmall =
    path.length === 1 && countFields(schema) <= maxFieldsOpenAtFirst && !JSON.stringify(schema).includes('"$ref"');
  return isSmall || problems.length > 0;
}

function isWide(parameter: CurrentParameter): boolean {
  const { kind, written } = parameter;
  if (kind === 'list') return Array.isArray(written) && written.length > 0;
  if (kind === 'object') return isPlainMap(written) && furtherKeys(parameter).length > 0;
  return kind === 'yaml' || kind === 'branches' || (kind === 'text' && hasLines(parameter));
}
