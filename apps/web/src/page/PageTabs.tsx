import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';

interface PageTabsProps {
  /** The first is shown when the URL names none. */
  tabs: { id: string; label: string; panel: ReactNode }[];
  value: string | undefined;
  onChange: (tab: string) => unknown;
}

export function PageTabs({ tabs, value, onChange }: PageTabsProps): ReactNode {
  const current = tabs.find(({ id }) => id === value) ?? tabs[0];
  return (
    <Tabs value={current?.id} onChange={(tab) => tab && onChange(tab)}>
      <Tabs.List mb="md">
        {tabs.map(({ id, label }) => (
          <Tabs.Tab key={id} value={id}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ id, panel }) => (
        <Tabs.Panel key={id} value={id}>
          {id === current?.id && panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
