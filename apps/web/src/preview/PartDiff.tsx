import { Badge, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { DiffView } from '../code/DiffView';
import type { PartChange } from './parts';
import classes from './preview.module.css';

export const changeColours = { added: 'green', removed: 'red', changed: 'yellow', same: 'gray' };

interface PartDiffProps {
  part: PartChange;
  /** Its text one edit ago. */
  earlier?: string;
  isOpenAtFirst?: boolean;
}

/** One resource's name, what happens to it, and its diff, which can be folded. */
export function PartDiff({ part, earlier, isOpenAtFirst = true }: PartDiffProps): ReactNode {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const { kind, name, note, change, before, after } = part;
  return (
    <div className={classes.partDiff}>
      <UnstyledButton className={classes.partHead} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <IconChevronRight size={14} aria-hidden />
        <b>{kind}</b> <span>{name}</span> {note && <small>{note}</small>}
        <Badge ml="auto" size="sm" color={changeColours[change]}>
          {change === 'same' ? 'unchanged' : change}
        </Badge>
      </UnstyledButton>
      {isOpen && <DiffView label={`Changes to ${kind} ${name}`} before={before} after={after} earlier={earlier} />}
    </div>
  );
}
