import { Autocomplete, Button, Group, PasswordInput, Text, Textarea, TextInput } from '@mantine/core';
import type { WidgetProps } from '@rjsf/utils';
import { contextKeysOf, escapeText, sameValue } from '@slipway/kubocd/editing';
import type { ClipboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useParameter, useSurroundings, type CurrentParameter } from '../form-context';
import classes from '../form.module.css';
import { namesSecret } from '../hints';
import { textOf, valueOf } from '../typed-text';
import { generateSecret, shownText } from '../values';
import { inputProps } from './input-props';

export function hasLines(parameter: CurrentParameter): boolean {
  const { shownAs, hint, schema } = parameter;
  const isHinted = [hint.widget, schema.format].some(
    (name) => name === 'textarea' || name === 'code' || name === 'multiline',
  );
  return shownAs === 'lines' || isHinted || /[\r\n]/.test(textOf(parameter));
}

function Lines({ id, onChange }: WidgetProps): ReactNode {
  const parameter = useParameter();
  const text = textOf(parameter);
  return (
    <Textarea
      {...inputProps(id, parameter)}
      classNames={{ input: classes.key }}
      autosize
      minRows={3}
      maxRows={14}
      spellCheck={false}
      value={text}
      onChange={({ target }) => {
        parameter.showAs('lines');
        // A text area reports every line break as LF.
        onChange(valueOf(text.includes('\r\n') ? target.value.replaceAll('\n', '\r\n') : target.value, parameter));
      }}
    />
  );
}

/** A one-line input would drop the line breaks of a pasted certificate. */
function pasteLines(event: ClipboardEvent<HTMLInputElement>, parameter: CurrentParameter): void {
  const pasted = event.clipboardData.getData('text').replaceAll('\r\n', '\n');
  if (!pasted.trim().includes('\n')) return;
  event.preventDefault();
  const { id, value, selectionStart, selectionEnd } = event.currentTarget;
  flushSync(() =>
    parameter.set(escapeText(value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0))),
  );
  document.getElementById(id)?.focus();
}

export function TextWidget(props: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { secretNames } = useSurroundings();
  if (hasLines(parameter)) return <Lines {...props} />;
  const shared = {
    ...inputProps(props.id, parameter),
    value: textOf(parameter),
    spellCheck: false,
    autoComplete: 'off',
  };
  const change = (typed: string): void => props.onChange(valueOf(typed, parameter));
  if (secretNames.length > 0 && namesSecret(parameter.path)) {
    return <Autocomplete {...shared} data={secretNames} limit={50} onChange={change} />;
  }
  return (
    <TextInput
      {...shared}
      onChange={({ target }) => change(target.value)}
      onPaste={(event) => pasteLines(event, parameter)}
    />
  );
}

export function PasswordWidget(props: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { schema, hint } = parameter;
  if (hasLines(parameter)) return <Lines {...props} />;
  return (
    <Group gap={6} wrap="nowrap">
      <PasswordInput
        {...inputProps(props.id, parameter)}
        flex={1}
        autoComplete="new-password"
        visibilityToggleButtonProps={{ 'aria-label': `Show ${hint.label}`, tabIndex: 0 }}
        value={textOf(parameter)}
        onChange={({ target }) => props.onChange(valueOf(target.value, parameter))}
        onPaste={(event) => pasteLines(event, parameter)}
      />
      <Button
        variant="default"
        size="xs"
        px={8}
        aria-label={`Generate ${hint.label}`}
        onClick={() => props.onChange(generateSecret(schema.maxLength, schema.minLength))}
      >
        Generate
      </Button>
    </Group>
  );
}

/** The one input whose text KuboCD evaluates. */
export function ExpressionWidget({ id, onChange }: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { contextValues } = useSurroundings();
  const text = typeof parameter.written === 'string' ? parameter.written : shownText(parameter.written);
  const keys = contextKeysOf(text);
  const source = keys && contextValues.find(({ path }) => sameValue(path, keys));
  return (
    <>
      <Textarea
        {...inputProps(id, parameter)}
        classNames={{ input: classes.expression }}
        autosize
        maxRows={8}
        spellCheck={false}
        placeholder="{{ .Context.key }}"
        value={text}
        onChange={({ target }) => {
          parameter.showAs('expression');
          onChange(target.value === '' && parameter.role === 'property' ? undefined : target.value);
        }}
      />
      <Text size="xs" c="dimmed" mt={2} style={{ overflowWrap: 'anywhere' }}>
        {source ? `${shownText(source.value)}, from ${source.layer.name}` : 'An expression, which KuboCD evaluates.'}
      </Text>
    </>
  );
}
