import { Paper, Text, VisuallyHidden } from '@mantine/core';
import type { Graph, GraphRelease, GraphRole } from '@slipway/contracts';
import { useId, useMemo, type CSSProperties, type ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { TextLink } from '../page/links';
import { Section } from '../page/Section';
import { EmptyState, Loaded } from '../page/states';
import { Note } from '../page/text';
import classes from './graph.module.css';
import { draw, type Box } from './layout';

const releaseLooks: Record<GraphRelease['state'], [label: string, color: string]> = {
  ready: ['READY', 'green'],
  waiting: ['waiting', 'yellow'],
  failing: ['failing', 'red'],
  suspended: ['suspended', 'gray'],
  unknown: ['in Git', 'gray'],
};
const roleLooks: Record<GraphRole['state'], [label: string, color: string]> = {
  ready: ['provided', 'green'],
  cluster: ['given by the cluster', 'green'],
  blocked: ['not ready', 'red'],
  missing: ['no provider', 'red'],
  unknown: ['role', 'gray'],
};

/** Which Release provides each role and which needs it, in the order in which an empty cluster would bring them up. */
export function RoleGraph({ cluster }: { cluster: string }): ReactNode {
  const query = useApi<Graph>(apiPath`/api/clusters/${cluster}/graph`);
  return (
    <Loaded query={query}>
      {(graph) =>
        graph.releases.length === 0 ? (
          <EmptyState title="No roles or dependencies">
            None of the Releases that you can see here provides a role or waits for one.
          </EmptyState>
        ) : (
          <Section
            title="Bootstrap order"
            description="Left to right: a Release starts once each role that points to it is provided. A dashed red arrow blocks."
          >
            <Drawn cluster={cluster} graph={graph} />
            {graph.omitted > 0 && (
              <Note>{graph.omitted} more Releases are not drawn. Those that are not READY come first.</Note>
            )}
          </Section>
        )
      }
    </Loaded>
  );
}

function placed({ x, y, width, height }: Box, color: string): CSSProperties {
  return {
    left: x - width / 2,
    top: y - height / 2,
    width,
    height,
    '--tone': `var(--mantine-color-${color}-text)`,
  } as CSSProperties;
}

function Drawn({ cluster, graph }: { cluster: string; graph: Graph }): ReactNode {
  const { width, height, releases, roles, arrows } = useMemo(() => draw(graph), [graph]);
  const id = useId();
  return (
    <Paper withBorder className={classes.frame}>
      <figure className={classes.drawing} style={{ width, height }}>
        <svg className={classes.arrows} width={width} height={height} aria-hidden>
          {[false, true].map((isBlocking) => (
            <marker
              key={String(isBlocking)}
              id={id + isBlocking}
              className={isBlocking ? classes.blocking : undefined}
              markerUnits="userSpaceOnUse"
              markerWidth={8}
              markerHeight={8}
              refX={7}
              refY={4}
              orient="auto"
            >
              <path d="M1,1 L7,4 L1,7 Z" fill="currentColor" />
            </marker>
          ))}
          {arrows.map(({ path, isBlocking }, at) => (
            <path
              key={at}
              d={path}
              className={isBlocking ? classes.blocking : undefined}
              markerEnd={`url(#${id + isBlocking})`}
            />
          ))}
        </svg>
        <ol className={classes.boxes} aria-label="Releases in bootstrap order">
          {releases.map(({ release: { namespace, name, more, state, step, roles: provided, dependencies }, box }) => (
            <li
              key={`${namespace}/${name}`}
              className={classes.box}
              style={placed(box, releaseLooks[state][1])}
              title={`${namespace}/${name}`}
            >
              <span>
                <TextLink
                  to="/releases/$cluster/$namespace/$name"
                  params={{ cluster, namespace, name }}
                  inherit
                  fw={500}
                >
                  {name}
                </TextLink>
                {more > 0 && ` and ${more} more`}
              </span>
              <Text span fz={12} c="dimmed">
                {step ? `Step ${step}` : 'Held by a cycle'}, {releaseLooks[state][0]}
              </Text>
              <VisuallyHidden>
                Needs {dependencies.join(', ') || 'nothing'}. Provides {provided.join(', ') || 'nothing'}.
              </VisuallyHidden>
            </li>
          ))}
        </ol>
        <ul className={classes.boxes} aria-label="Roles">
          {roles.map(({ role: { name, state, blocks }, box }) => (
            <li
              key={name}
              className={`${classes.box} ${classes.role}`}
              style={placed(box, roleLooks[state][1])}
              title={name}
            >
              <span>{name}</span>
              <Text span fz={11} c="dimmed">
                {roleLooks[state][0]}
                {blocks > 0 && `, blocks ${blocks}`}
              </Text>
            </li>
          ))}
        </ul>
      </figure>
    </Paper>
  );
}
