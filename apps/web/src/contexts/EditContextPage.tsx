import type { ContextDetail } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useSnapshot } from '../api/queries';
import { OriginNotices } from '../clusters/document';
import { CodeView } from '../code/CodeView';
import { ChangeSteps } from '../day-two/ChangeSteps';
import { FromProposal } from '../day-two/FromProposal';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState, Loaded } from '../page/states';
import { ContextLink } from './ContextList';
import { contextPath } from './documents';
import { contextsTrail } from './trail';

const route = getRouteApi('/clusters/$cluster/contexts/$namespace/$name/edit');

export function EditContextPage(): ReactNode {
  const params = route.useParams();
  const query = useSnapshot<ContextDetail>(contextPath(params));
  return (
    <>
      <PageHeader
        title={`Edit ${params.namespace}/${params.name} on ${params.cluster}`}
        description="The review shows every Release that would change or break."
        trail={[...contextsTrail(params.cluster), <ContextLink key="context" {...params} />]}
      />
      <Loaded query={query}>
        {(context) =>
          context.canEdit ? (
            <FromProposal kind="Context" {...params}>
              {(proposed) => <Draft context={{ ...context, manifest: proposed ?? context.manifest }} />}
            </FromProposal>
          ) : (
            <EmptyState title="Only a platform engineer can change a Context" />
          )
        }
      </Loaded>
    </>
  );
}

function Draft({ context }: { context: ContextDetail }): ReactNode {
  const params = route.useParams();
  const [manifest, setManifest] = useState(context.manifest);
  return (
    <ChangeSteps
      prepare={() => [{ cluster: params.cluster, manifest, base: context.revision }]}
      message={`Change the Context ${context.namespace}/${context.name} on ${params.cluster}`}
      disabled={manifest === context.manifest}
      next={
        <ButtonLink to="/clusters/$cluster/contexts/$namespace/$name" params={params}>
          Open the Context
        </ButtonLink>
      }
    >
      <OriginNotices origin={context.origin} />
      <CodeView label="Context YAML" value={manifest} onChange={setManifest} />
    </ChangeSteps>
  );
}
