import { Anchor } from '@mantine/core';
import type { Finding } from '@slipway/contracts';
import { formatPath } from '@slipway/kubocd';
import { IconAlertTriangle, IconCircleX, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CodeView } from '../code/CodeView';
import { TextLink } from '../page/links';
import { packageNameOf } from '../releases/reference';
import classes from './review.module.css';

const icons = { error: IconCircleX, warning: IconAlertTriangle, info: IconInfoCircle };
const gravity = { error: 0, warning: 1, info: 2 };

interface FindingsProps {
  findings: Finding[];
  /** Says where each belongs, for a Change of several edits. */
  placeOf?: (finding: Finding) => string;
  onGoTo?: (finding: Finding) => void;
  /** What goes below a finding, such as its acknowledgement. */
  below?: (finding: Finding) => ReactNode;
}

export function Findings({ findings, placeOf, onGoTo, below }: FindingsProps): ReactNode {
  return (
    <ul className={classes.findings}>
      {findings
        .toSorted((a, b) => gravity[a.severity] - gravity[b.severity])
        .map((finding) => {
          const { id, edit, severity, message, field, code } = finding;
          const Icon = icons[severity];
          const name = formatPath(field.slice(field.length > 2 && field[1] === 'parameters' ? 2 : 1));
          return (
            <li key={`${edit}/${id}`} data-severity={severity} data-code={code}>
              <Icon size={16} aria-label={severity} />
              <div>
                {placeOf && <div className={classes.place}>{placeOf(finding)}</div>}
                {message}{' '}
                {name && onGoTo && (
                  <Anchor component="button" type="button" ta="left" onClick={() => onGoTo(finding)}>
                    Go to {name}
                  </Anchor>
                )}
                <Detail finding={finding} />
                {below?.(finding)}
              </div>
            </li>
          );
        })}
    </ul>
  );
}

function Detail({ finding: { detail, cluster } }: { finding: Finding }): ReactNode {
  if (detail?.type === 'crd-difference') {
    return (
      <details>
        <summary>What changes in {detail.crd}</summary>
        <CodeView label={`Changes to ${detail.crd}`} language="text" value={detail.diff} maxHeight="16rem" />
      </details>
    );
  }
  if (detail?.type !== 'providers' && detail?.type !== 'releases') return null;
  return (
    <div className={classes.links}>
      {detail.type === 'providers'
        ? detail.packages.map((repository) => (
            <TextLink key={repository} to="/releases/new" search={{ repository, cluster }}>
              Deploy {packageNameOf(repository)}
            </TextLink>
          ))
        : detail.releases.map(({ namespace, name }) => (
            <TextLink
              key={`${namespace}/${name}`}
              to="/releases/$cluster/$namespace/$name"
              params={{ cluster, namespace, name }}
            >
              {namespace}/{name}
            </TextLink>
          ))}
    </div>
  );
}

/** "2 errors, 1 warning", or an empty text. */
export function countFindings(findings: Finding[]): string {
  return Object.entries({ error: 'error', warning: 'warning', info: 'note' })
    .map(([severity, word]) => [findings.filter((finding) => finding.severity === severity).length, word] as const)
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${count} ${word}${count > 1 ? 's' : ''}`)
    .join(', ');
}
