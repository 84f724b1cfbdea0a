import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { PullRequests } from './pull-requests.js';

@Controller('api/proposals')
export class PullRequestsController {
  constructor(private readonly pullRequests: PullRequests) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.proposal) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.proposalQuery }) query: api.ProposalQuery,
  ): Promise<api.Page<api.Proposal>> {
    return this.pullRequests.list(caller, query);
  }

  @Get(':id/text')
  @Requires('developer')
  @ApiOkResponse({ standardSchema: api.proposedText })
  getText(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.proposalPath }) { id }: api.ProposalPath,
  ): Promise<api.ProposedText> {
    return this.pullRequests.text(caller, id);
  }
}
