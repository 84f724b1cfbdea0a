import { Badge, Button, Group, Text } from '@mantine/core';
import type { Attention, Categories, PackageSummary } from '@slipway/contracts/catalog';
import { IconDatabaseCog } from '@tabler/icons-react';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useApi, usePagedList, type Page } from '../api/queries';
import { useSession } from '../api/session';
import { ButtonLink } from '../page/links';
import { Paged } from '../page/Paged';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { EmptyState } from '../page/states';
import classes from './Catalog.module.css';
import { PackageCard } from './PackageCard';

const route = getRouteApi('/catalog/');

export function CatalogPage(): ReactNode {
  const { q, category } = route.useSearch();
  const navigate = route.useNavigate();
  const canCurate = useSession().data?.canCurate;
  const packages = usePagedList<PackageSummary>('/api/packages', { search: q, category, limit: 48 });

  const empty =
    q || category ? (
      <EmptyState
        title="No Package matches"
        action={
          <ButtonLink to="/catalog" variant="default">
            Show all Packages
          </ButtonLink>
        }
      >
        Search covers names, descriptions, tags and parameter names.
      </EmptyState>
    ) : (
      <EmptyState
        title="The catalog is empty"
        action={canCurate && <ButtonLink to="/catalog/sources">Add a source</ButtonLink>}
      >
        {canCurate
          ? 'Add a registry repository or prefix, or see why a scan found nothing.'
          : 'Ask your platform team to publish a Package.'}
      </EmptyState>
    );

  return (
    <>
      <PageHeader
        title="Catalog"
        description="Pick a Package, fill in its form, and see exactly what the cluster will get."
        actions={canCurate && <SourcesButton />}
      />
      <Group gap="sm" mb="md">
        <SearchBox
          label="Search Packages"
          flex="0 1 18.5rem"
          value={q}
          onChange={(text) => void navigate({ search: { q: text, category }, replace: true })}
        />
        <CategoryFilter chosen={category} onChoose={(name) => void navigate({ search: { q, category: name } })} />
      </Group>
      <Paged list={packages} empty={empty}>
        {(items) => (
          <ul aria-label="Packages" className={classes.grid}>
            {items.map((item) => (
              <PackageCard key={item.repository} item={item} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

function CategoryFilter({ chosen, onChoose }: { chosen?: string; onChoose: (name?: string) => void }): ReactNode {
  const categories = useApi<Categories>('/api/packages/categories').data?.items ?? [];
  const all = { name: undefined, count: categories.reduce((sum, { count }) => sum + count, 0) };
  if (categories.length < 2) return null;
  return (
    <Group gap={4} component="nav" aria-label="Categories">
      {[all, ...categories].map(({ name, count }) => (
        <Button
          key={name ?? ''}
          size="compact-sm"
          h={30}
          px="sm"
          radius="xl"
          variant={name === chosen ? 'light' : 'subtle'}
          color={name === chosen ? undefined : 'gray'}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          <Text span inherit truncate maw="14rem" lh={1.5}>
            {name ?? 'All'}
          </Text>
          <Text span size="xs" ml={6}>
            {count}
          </Text>
        </Button>
      ))}
    </Group>
  );
}

function SourcesButton(): ReactNode {
  const { items = [], next } = useApi<Page<Attention>>('/api/catalog/attention', { limit: 20 }).data ?? {};
  return (
    <ButtonLink
      to="/catalog/sources"
      variant="default"
      leftSection={<IconDatabaseCog size={16} aria-hidden />}
      rightSection={items.length > 0 && <Badge color="yellow">{`${items.length}${next ? '+' : ''} to look at`}</Badge>}
    >
      Sources
    </ButtonLink>
  );
}
