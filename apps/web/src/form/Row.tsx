import { UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { Path } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import classes from './form.module.css';

interface RowProps {
  /** The id of its input. Its help has the id `${id}-help`. */
  id: string;
  /** Where it is in the document, so that a finding can lead here. */
  field: Path;
  label: string;
  help?: ReactNode;
  isRequired?: boolean;
  isSet?: boolean;
  /** The input goes below the label, and `half` shares the line with a neighbour. */
  layout?: 'beside' | 'below' | 'half';
  actions?: ReactNode;
  onBlur?: () => void;
  children: ReactNode;
}

/** A label with its help on the left, and an input on the right. */
export function Row(props: RowProps): ReactNode {
  const { id, field, label, help, isRequired, isSet, layout = 'beside', actions, onBlur, children } = props;
  return (
    <div
      className={classes.row}
      data-field={JSON.stringify(field)}
      data-layout={layout}
      data-set={isSet || undefined}
      onBlur={onBlur}
    >
      <div className={classes.caption}>
        <label id={`${id}-label`} htmlFor={id}>
          {label}
        </label>
        {isRequired && <span className={classes.required}>required</span>}
        <div id={`${id}-help`} className={classes.help}>
          {help}
        </div>
      </div>
      <div className={classes.control}>{children}</div>
      <div className={classes.actions}>{actions}</div>
    </div>
  );
}

interface FoldProps {
  title: string;
  note?: ReactNode;
  help?: ReactNode;
  field?: Path;
  isOpenAtFirst: boolean;
  /** Opens it each time that this becomes another true value. */
  opensFor?: unknown;
  isSet?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A part of the form that can be folded away. What is folded is not rendered, so a recursive schema ends here. */
export function Fold({
  title,
  note,
  help,
  field,
  isOpenAtFirst,
  opensFor,
  isSet,
  actions,
  children,
}: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(isOpenAtFirst || Boolean(opensFor));
  const [openedFor, setOpenedFor] = useState(opensFor);
  if (openedFor !== opensFor) {
    setOpenedFor(opensFor);
    if (opensFor) setOpen(true);
  }
  return (
    <fieldset className={classes.fold} aria-label={title} data-field={field && JSON.stringify(field)}>
      <div className={classes.foldHead} data-set={isSet || undefined}>
        <UnstyledButton className={classes.foldButton} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <IconChevronRight size={14} aria-hidden />
          {title}
          {note && <span className={classes.note}>{note}</span>}
        </UnstyledButton>
        <div className={classes.actions}>{actions}</div>
      </div>
      {help && <div className={classes.foldHelp}>{help}</div>}
      {isOpen && <div className={classes.foldBody}>{children}</div>}
    </fieldset>
  );
}

/** Moves the focus to the input of `field`, or of the nearest thing above it. False if the page shows neither. */
export function focusField(field: Path, shortest = 1): boolean {
  for (let length = field.length; length >= shortest; length--) {
    const holder = document.querySelector(`[data-field="${CSS.escape(JSON.stringify(field.slice(0, length)))}"]`);
    const input =
      holder?.querySelector<HTMLElement>('input:not([type=hidden], :disabled), textarea, [role=textbox]') ??
      holder?.querySelector<HTMLElement>('button');
    if (!input) continue;
    input.focus({ preventScroll: true });
    input.scrollIntoView({ block: 'center' });
    return true;
  }
  return false;
}
