import { createParamDecorator } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Role } from '@slipway/contracts';
import type { FastifyRequest } from 'fastify';
import type { Caller } from './caller.js';

/** A role must be held on some cluster, and the service narrows it. A `curator` is platform on all of them. */
export type Permission = 'public' | 'signed-in' | Role | 'curator';

/** Every route declares this, and one that doesn't is refused. */
export const Requires = Reflector.createDecorator<Permission>();

export type AuthenticatedRequest = FastifyRequest & { caller?: Caller };

export const CurrentCaller = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<AuthenticatedRequest>().caller,
);
