import { Controller, type MessageEvent, Req, Sse } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import type { LiveEvent } from '@slipway/contracts';
import type { FastifyRequest } from 'fastify';
import {
  catchError,
  exhaustMap,
  interval,
  map,
  merge,
  mergeMap,
  type Observable,
  of,
  startWith,
  takeWhile,
} from 'rxjs';
import { Authenticator } from '../auth/authenticator.js';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { wholeCluster } from '../clusters/activity.js';
import { ActivityFeed } from './activity-feed.js';

/** Each check also sends a line, which keeps proxies from closing a quiet stream. */
const sessionCheckInterval = 5000;

@Controller('api/events')
export class LiveController {
  constructor(
    private readonly feed: ActivityFeed,
    private readonly authenticator: Authenticator,
  ) {}

  @Sse()
  @Requires('viewer')
  @ApiProduces('text/event-stream')
  @ApiOkResponse({ description: 'A `change` event, with `cluster` and `namespaces`, whenever Releases there change' })
  stream(@CurrentCaller() first: Caller, @Req() request: FastifyRequest): Observable<MessageEvent> {
    let caller: Caller | undefined = first;
    const checks = interval(sessionCheckInterval).pipe(
      exhaustMap(async () => (caller = await this.authenticator.identify(request))),
      // A session that cannot be checked ends the stream too, and the browser opens another.
      catchError(() => of((caller = undefined))),
      startWith(first),
      map((): MessageEvent => ({ type: 'alive', data: {} })),
    );
    const changes = this.feed.events.pipe(mergeMap((event) => (caller ? visibleTo(caller, event) : [])));
    return merge(checks, changes).pipe(takeWhile(() => caller !== undefined));
  }
}

function visibleTo(caller: Caller, { cluster, namespaces: all }: LiveEvent): MessageEvent[] {
  const namespaces = all.filter((scope) =>
    scope === wholeCluster ? caller.holds('viewer', cluster) : caller.can('viewer', cluster, scope),
  );
  return namespaces.length > 0 ? [{ type: 'change', data: { cluster, namespaces } satisfies LiveEvent }] : [];
}
