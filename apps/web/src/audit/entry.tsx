import { Badge } from '@mantine/core';
import type { AuditEntry, AuditOutcome } from '@slipway/contracts';
import type { ReactNode } from 'react';

const colors: Record<AuditOutcome, string> = { succeeded: 'green', proposed: 'blue', refused: 'orange', failed: 'red' };

export function OutcomeBadge({ outcome }: { outcome: AuditOutcome }): ReactNode {
  return (
    <Badge color={colors[outcome]} miw="max-content">
      {outcome}
    </Badge>
  );
}

/** Such as "Upgrade Release shop/storefront". */
export function headlineOf({ action, kind, namespace, name }: AuditEntry): string {
  const object = [namespace, name].filter(Boolean).join('/');
  return [action.charAt(0).toUpperCase() + action.slice(1), kind, object].filter(Boolean).join(' ');
}
