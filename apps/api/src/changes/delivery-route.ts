import { Injectable } from '@nestjs/common';
import type { Outcome, Person, Route } from '@slipway/contracts';
import type { DocumentRef } from '@slipway/kubocd/gitops';
import type { Identity } from '../auth/caller.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import type { ClusterEntry } from '../settings/schema.js';

export interface ChangeHeader {
  id: string;
  message: string;
  actor: Person;
  identity: Identity;
}

/** How a delivery ended. `pending` means that contact was lost and it may have landed. */
export interface Receipt {
  state: Outcome['state'];
  commit?: string;
  pullRequest?: string;
  cause?: string;
  offer?: Route;
  /** Of a delivery that failed midway, the `keyOf` of each document that was written all the same. */
  landed?: string[];
}

/** One way to get a Change to its clusters. */
export interface DeliveryRoute {
  /** Clusters with the same group are delivered together, and share their outcome. */
  groupOf(cluster: ClusterEntry): unknown;
  deliver(change: ChangeHeader, plans: ClusterPlan[]): Promise<Receipt>;
  /** Looks for a Change whose outcome was never recorded. Undefined if none of it is there. */
  find(
    changeId: string,
    cluster: ClusterEntry,
    documents: (DocumentRef & { deleted: boolean })[],
  ): Promise<Receipt | undefined>;
}

/** Each route's provider enters itself here. */
@Injectable()
export class DeliveryRoutes {
  private readonly routes = new Map<string, DeliveryRoute>();

  add(name: Route, route: DeliveryRoute): void {
    this.routes.set(name, route);
  }

  get(name: string): DeliveryRoute {
    const route = this.routes.get(name);
    if (!route) throw new Error(`Nothing delivers by ${name}`);
    return route;
  }
}
