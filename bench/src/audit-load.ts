import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { program } from '@slipway/testbed/programs';

const packages = 'registry.example.com/packages';

/** First pages to time. The filters run from common to rare to never met, alone and together. */
export const auditQueries: Record<string, string> = Object.fromEntries(
  Object.entries({
    'no filter': '',
    'large cluster': 'cluster=fleet',
    'small cluster': 'cluster=edge',
    namespace: 'namespace=team-7',
    Release: 'cluster=fleet&kind=Release&namespace=team-7&name=app-107',
    Package: `repository=${packages}/package-3`,
    'busy person': 'actor=robot',
    'person by name': 'actor=Developer+14',
    'unknown person': 'actor=nobody',
    'common action': 'action=edit',
    'rare action': 'action=merge',
    'one old day': 'from=2024-01-10T00:00:00Z&to=2024-01-11T00:00:00Z',
    'cluster, namespace, action': 'cluster=fleet&namespace=team-7&action=upgrade',
    'Package, person, action': `repository=${packages}/package-7&actor=developer-14&action=delete`,
    'never met: cluster, action': 'cluster=fleet&action=sign-in',
    'never met: person, namespace': 'actor=developer-14&namespace=team-8',
    'never met: Package, namespace': `repository=${packages}/package-3&namespace=team-8`,
    'never met: busy person, action': 'actor=robot&action=sign-in',
    'never met: busy person, origin': 'actor=robot&origin=slipway',
  }).map(([label, query]) => [`audit: ${label}`, `/api/audit?${query}`]),
);

/**
 * Adds entries `from` to `to`, one a minute, about the Releases app-0 to app-9999 in team-0 to team-99. A tenth are
 * sign-ins, a robot makes a fifth of the changes, and each team has two developers.
 */
export async function fillAudit(databaseUrl: string, from: number, to: number): Promise<void> {
  const document = `format(E'kind: Release\\nmetadata:\\n  name: app-%s\\nspec:\\n  description: %s\\n', app, repeat(md5(n::text), 6))`;
  const insert = `
    INSERT INTO "AuditEntry" (time, action, outcome, origin, "actorId", "actorName", cluster, scope, kind, namespace,
      name, repository, tag, message, before, after)
    SELECT time, action, 'succeeded', CASE WHEN robot THEN 'git' ELSE 'slipway' END,
      CASE WHEN robot THEN 'robot' ELSE 'developer-' || person END,
      CASE WHEN robot THEN 'Robot' ELSE 'Developer ' || person END,
      cluster, namespace, kind, namespace, name, repository, tag, 'Change number ' || n, document, document
    FROM (
      SELECT n, timestamptz '2024-01-01 00:00Z' + n * interval '1 minute' AS time, abs(hashint4(n) % 10000) AS app,
        abs(hashint4(-n) % 1000) AS dice
      FROM generate_series(${from}, ${to - 1}) n
    ) drawn
    CROSS JOIN LATERAL (
      SELECT dice >= 100 AND n % 5 = 0 AS robot, app % 100 * 2 + n % 2 AS person,
        CASE WHEN dice < 100 THEN 'sign-in' WHEN dice < 101 THEN 'merge' WHEN dice < 130 THEN 'delete'
          WHEN dice < 200 THEN 'create' WHEN dice < 450 THEN 'upgrade' ELSE 'edit' END AS action
    ) who
    LEFT JOIN LATERAL (
      SELECT CASE WHEN n % 997 = 0 THEN 'edge' ELSE 'fleet' END AS cluster, 'team-' || app % 100 AS namespace,
        'Release' AS kind, 'app-' || app AS name, '${packages}/package-' || app % 50 AS repository,
        '1.0.' || n % 20 AS tag, ${document} AS document
    ) what ON action <> 'sign-in'`;
  // Building an index anew is many times quicker than adding to it row by row.
  const withoutIndexes = `
    DO $$ DECLARE index record; definitions text := ''; BEGIN
      FOR index IN SELECT * FROM pg_indexes WHERE tablename = 'AuditEntry' AND indexdef NOT LIKE '%UNIQUE%' LOOP
        definitions := definitions || index.indexdef || ';';
        EXECUTE format('DROP INDEX %I', index.indexname);
      END LOOP;
      ${insert};
      EXECUTE definitions;
    END $$`;
  const statements = [`SET maintenance_work_mem = '256MB'`, withoutIndexes, 'VACUUM ANALYZE "AuditEntry"'];
  const commands = statements.flatMap((statement) => ['-c', statement]);
  await promisify(execFile)(program('psql'), [databaseUrl, '-q', '-v', 'ON_ERROR_STOP=1', ...commands]);
}
