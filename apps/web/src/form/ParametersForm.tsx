import { Chip, Group, Text, TextInput } from '@mantine/core';
import { withTheme } from '@rjsf/core';
import type { FieldProps, FieldTemplateProps, UiSchema } from '@rjsf/utils';
import type { FormHints } from '@slipway/contracts/catalog';
import { formSchema, schemaDefaults, type ContextValue, type JsonObject } from '@slipway/kubocd';
import { sameValue, type Path, type PlainMap } from '@slipway/kubocd/editing';
import { IconSearch } from '@tabler/icons-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { ArrayField } from './fields/ArrayField';
import { ObjectField } from './fields/ObjectField';
import { OneOfField } from './fields/OneOfField';
import { YamlField } from './fields/YamlField';
import { FieldTemplate } from './FieldTemplate';
import { RootContext, SurroundingsContext, useRoot, type ChangeParameter, type Place } from './form-context';
import classes from './form.module.css';
import { Parameter } from './Parameter';
import { countFields } from './places';
import { asSchema } from './schemas';
import { shellAround, validator } from './validator';
import { problemsOf, type Problem } from './values';
import { CheckboxWidget, SelectWidget } from './widgets/ChoiceWidgets';
import { UpDownWidget } from './widgets/NumberWidget';
import { ExpressionWidget, PasswordWidget, TextWidget } from './widgets/TextWidget';

interface ParametersFormProps {
  /** A Package's `definition.schema.parameters`. */
  schema: JsonObject;
  /** As the Release has them written. */
  parameters: PlainMap;
  /** Keep it the same function, as well as the lists below, or every field renders on each keystroke. */
  onChange: ChangeParameter;
  hints: FormHints;
  secretPaths?: string[];
  contextValues?: ContextValue[];
  secretNames?: string[];
  /** What the checks found, shown beside fields that the schema does not already refuse. */
  findings?: Problem[];
  revealed?: Path;
}

const Form = withTheme({
  fields: { ObjectField, ArrayField, OneOfField, YamlField },
  widgets: { TextWidget, PasswordWidget, ExpressionWidget, UpDownWidget, SelectWidget, CheckboxWidget },
  templates: { FieldTemplate },
});

const rootUiSchema: UiSchema = {
  'ui:field': function RootField({ registry }: FieldProps): ReactNode {
    return <Parameter place={useRoot()} registry={registry} />;
  },
  'ui:fieldReplacesAnyOrOneOf': true,
  'ui:FieldTemplate': ({ children }: FieldTemplateProps): ReactNode => children,
  'ui:submitButtonOptions': { norender: true },
};

const none: never[] = [];
const maxFieldsWithoutSearch = 8;

/** The form of a Package's parameters. It holds no values of its own. */
export function ParametersForm(props: ParametersFormProps): ReactNode {
  const { schema, parameters, onChange, hints, revealed, findings = none } = props;
  const { secretPaths = none, contextValues = none, secretNames = none } = props;
  const [typedSearch, setSearch] = useState('');
  const [onlySet, setOnlySet] = useState<PlainMap>();
  const search = useDeferredValue(typedSearch.trim().toLowerCase());
  const surroundings = useMemo(
    () => ({ onChange, hints, secretPaths, contextValues, secretNames, search, onlySet, revealed }),
    [onChange, hints, secretPaths, contextValues, secretNames, search, onlySet, revealed],
  );
  const { shown, fallback, form } = useMemo(() => {
    const shell = shellAround({ type: 'object', ...formSchema(schema) });
    return {
      shown: asSchema(shell.definitions?.parameters),
      fallback: schemaDefaults(schema),
      form: <Form schema={shell} uiSchema={rootUiSchema} validator={validator} tagName="div" noValidate />,
    };
  }, [schema]);

  const refused = problemsOf(schema, parameters);
  const further = findings.filter(({ path }) => !refused.some((problem) => sameValue([...problem.path], [...path])));
  const root: Place = {
    schema: shown,
    path: [],
    hint: { label: '' },
    written: parameters,
    fallback,
    problems: [...refused, ...further],
    isRequired: true,
    role: 'root',
    keep: 0,
  };
  if (
    shown.additionalProperties === false &&
    !shown.oneOf &&
    !shown.anyOf &&
    !shown.allOf &&
    Object.keys({ ...shown.properties, ...parameters }).length === 0
  ) {
    return (
      <Text size="sm" c="dimmed">
        This Package has no parameters.
      </Text>
    );
  }
  return (
    <div className={classes.form}>
      {countFields(shown) > maxFieldsWithoutSearch && (
        <Group gap="xs" mb="xs" wrap="nowrap">
          <TextInput
            type="search"
            flex={1}
            size="xs"
            aria-label="Search parameters"
            placeholder="Search parameters"
            leftSection={<IconSearch size={14} aria-hidden />}
            value={typedSearch}
            onChange={(event) => setSearch(event.target.value)}
          />
          <Chip
            size="xs"
            variant="light"
            checked={onlySet !== undefined}
            onChange={(isOn) => setOnlySet(isOn ? parameters : undefined)}
          >
            Only what is set
          </Chip>
        </Group>
      )}
      <SurroundingsContext value={surroundings}>
        <RootContext value={root}>{form}</RootContext>
      </SurroundingsContext>
    </div>
  );
}
