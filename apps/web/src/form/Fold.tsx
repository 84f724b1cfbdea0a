import { UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { Path } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import classes from './form.module.css';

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
