import { Grid, Stack } from '@mantine/core';
import type { ReleaseDetail } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { DocumentSection, OriginNotices } from '../clusters/document';
import { TextLink } from '../page/links';
import { Facts, Section } from '../page/Section';
import { Mono } from '../page/text';
import { StatusDetails } from '../status/StatusDetails';
import { OtherClusters } from './OtherClusters';

export function ReleaseOverview({ release }: { release: ReleaseDetail }): ReactNode {
  const { cluster, namespace, targetNamespace, repository, tag, origin } = release;
  return (
    <Stack>
      <OriginNotices origin={origin} />
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack gap="lg">
            <Section title="Details">
              <Facts
                facts={{
                  Cluster: (
                    <TextLink to="/clusters/$cluster" params={{ cluster }}>
                      {cluster}
                    </TextLink>
                  ),
                  Namespace: (
                    <TextLink to="/releases" search={{ cluster, namespace: targetNamespace }}>
                      {targetNamespace}
                    </TextLink>
                  ),
                  'Release object in': namespace !== targetNamespace && namespace,
                  Package: (
                    <TextLink to="/catalog/$" params={{ _splat: repository }} search={{ tag }}>
                      {repository}
                    </TextLink>
                  ),
                  Version: <Mono>{tag}</Mono>,
                  File: origin.file && <Mono>{origin.file}</Mono>,
                  'Synced by': release.owner,
                  Drift: release.drift === 'in-sync' && 'None: the cluster has what Git holds',
                }}
              />
            </Section>
            <OtherClusters release={release} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Stack gap="lg">
            <StatusDetails release={release} />
            <DocumentSection title="Release YAML" name={release.name} text={release.manifest} />
          </Stack>
        </Grid.Col>
      </Grid>
    </Stack>
  );
}
