import { Box, Breadcrumbs, Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

export interface Heading {
  title: string;
  /** Links to the pages above this one, outermost first. */
  trail?: ReactNode[];
}

interface PageHeaderProps extends Heading {
  description?: ReactNode;
  icon?: ReactNode;
  badges?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, description, trail, icon, badges, actions }: PageHeaderProps): ReactNode {
  useDocumentTitle(`${title} · Slipway`);
  return (
    <Box mb="lg">
      {trail && (
        <nav aria-label="Breadcrumb">
          <Breadcrumbs fz="sm" mb={4} separatorMargin={6}>
            {trail}
          </Breadcrumbs>
        </nav>
      )}
      <Group justify="space-between" align="flex-start" gap="sm">
        <Group gap="sm" wrap="nowrap" align="flex-start" flex="1 1 18rem" miw={0}>
          {icon}
          <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
            <Group gap="xs">
              <Title order={1}>{title}</Title>
              {badges}
            </Group>
            {description && (
              <Text component="div" c="dimmed" mt={2} maw="52rem">
                {description}
              </Text>
            )}
          </Box>
        </Group>
        {actions && (
          <Group gap="xs" maw="100%">
            {actions}
          </Group>
        )}
      </Group>
    </Box>
  );
}
