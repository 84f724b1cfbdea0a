import { Alert, Anchor } from '@mantine/core';
import type { Proposal } from '@slipway/contracts';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../page/states';
import { useProposedText, type ProposedDraft } from '../pull-requests/proposed-text';

interface FromProposalProps extends Pick<Proposal, 'cluster' | 'kind' | 'namespace' | 'name'> {
  /** Gets the text in the document's open pull request, if it has one. */
  children: (proposed: string | undefined) => ReactNode;
}

/** A Change updates a document's open pull request, so it must start from that text, or it would undo it. */
export function FromProposal({ children, ...document }: FromProposalProps): ReactNode {
  return (
    <Loaded query={useProposedText(document)}>
      {(proposal) => <AsFirstSeen proposal={proposal}>{children}</AsFirstSeen>}
    </Loaded>
  );
}

function AsFirstSeen({
  proposal,
  children,
}: Pick<FromProposalProps, 'children'> & { proposal: ProposedDraft | null }): ReactNode {
  // Delivering the Change alters the pull request, which must not restart the page that shows the outcome.
  const [first] = useState(proposal);
  return (
    <>
      {first && (
        <Alert color="blue" role="note" mb="md">
          <Anchor href={first.url} rel="noreferrer" underline="always">
            Pull request #{first.number}
          </Anchor>{' '}
          is open, and this Change updates it. The review shows all that it will then propose.
        </Alert>
      )}
      {children(first?.manifest)}
    </>
  );
}
