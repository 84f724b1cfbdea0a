import type { Path } from '@slipway/kubocd/editing';
import type { ReactNode } from 'react';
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

/** A label, its input and its help. */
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
        <label htmlFor={id}>{label}</label>
        {isRequired && !isSet && <span className={classes.required}>required</span>}
      </div>
      <div className={classes.control}>{children}</div>
      <div className={classes.actions}>{actions}</div>
      <div id={`${id}-help`} className={classes.help}>
        {help}
      </div>
    </div>
  );
}
