import { Box, Group, Paper, Text, Title } from '@mantine/core';
import type { PackageSummary } from '@slipway/contracts/catalog';
import { IconRocket, IconTag } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Labels, StateBadge } from './badges';
import classes from './Catalog.module.css';
import { PackageIcon } from './PackageIcon';
import { counted } from './wording';

export function PackageCard({ item }: { item: PackageSummary }): ReactNode {
  return (
    <Paper component="li" withBorder radius="md" className={classes.card}>
      <Group gap="sm" wrap="nowrap">
        <PackageIcon name={item.displayName} url={item.iconUrl} />
        <Box miw={0} flex={1}>
          <Title order={2} size="h3">
            <Link to="/catalog/$" params={{ _splat: item.repository }} title={item.repository} className={classes.name}>
              {item.displayName}
            </Link>
          </Title>
          <Text size="xs" c="dimmed" truncate>
            {[item.category, item.owner].filter(Boolean).join(' · ')}
          </Text>
        </Box>
        <StateBadge state={item.visibility} />
      </Group>
      <Text size="sm" lineClamp={3} style={{ overflowWrap: 'anywhere' }}>
        {item.description}
      </Text>
      {item.tags.length > 0 && <Labels labels={item.tags.slice(0, 4)} />}
      <div className={classes.footer}>
        <span>
          <IconTag size={14} aria-hidden />
          <Text span inherit truncate ff="monospace">
            {item.defaultTag ?? 'No usable version'}
          </Text>
        </span>
        <span>
          <IconRocket size={14} aria-hidden />
          {counted(item.releaseCount, 'Release')}
        </span>
      </div>
    </Paper>
  );
}
