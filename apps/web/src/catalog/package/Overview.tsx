import { Group, Paper, Text } from '@mantine/core';
import type { PackageDetail, Reference, VersionSummary } from '@slipway/contracts/catalog';
import { Fragment, type ReactNode } from 'react';
import { Facts } from '../../page/Section';
import { EmptyState } from '../../page/states';
import { Labels, VersionBadges } from '../badges';
import classes from '../Catalog.module.css';
import { Notes } from './Notes';

const shownClusters = 12;

interface OverviewProps {
  item: PackageDetail;
  version?: VersionSummary;
  reference?: Reference;
}

export function Overview({ item, version, reference }: OverviewProps): ReactNode {
  const labels = (names: string[] = []): ReactNode => names.length > 0 && <Labels labels={names} />;
  const code = (text?: string): ReactNode =>
    text && (
      <Text span size="xs" ff="monospace">
        {text.split(/(?<=\/)/).map((segment, index) => (
          <Fragment key={index}>
            {segment}
            <wbr />
          </Fragment>
        ))}
      </Text>
    );
  const moreClusters = item.clusters.length - shownClusters;
  return (
    <div className={classes.columns}>
      {item.notes ? (
        <Paper withBorder p="lg">
          <Notes text={item.notes} />
        </Paper>
      ) : (
        <EmptyState title="No notes yet">
          Its chart has no README. A platform engineer can write notes under Curation.
        </EmptyState>
      )}
      <Facts
        facts={{
          Version: version && (
            <Group gap="xs">
              {code(version.tag)}
              <VersionBadges version={version} />
            </Group>
          ),
          Owner: item.owner,
          Tags: labels(item.tags),
          Modules: labels(reference?.modules.map(({ name }) => name).filter((name) => name !== 'noname')),
          Provides: labels(reference?.roles),
          Needs: labels(reference?.dependencies),
          'May run on': labels([
            ...item.clusters.slice(0, shownClusters),
            ...(moreClusters > 0 ? [`${moreClusters} more`] : []),
          ]),
          Protection: reference?.protected && 'Its Releases are protected from deletion',
          Reach: item.mayReachOutside && 'May create objects outside your namespaces',
          Repository: code(item.repository),
          Digest: version && <span title={version.digest}>{code(version.digest.slice(0, 19))}</span>,
        }}
      />
    </div>
  );
}
