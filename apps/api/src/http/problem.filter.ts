import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Problem } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    let problem = expected(error);
    if (!problem) {
      reply.log.error({ err: error }, 'A request failed');
      problem = new Problem(500, `Slipway failed. Its log has the cause, under the request id ${reply.request.id}.`);
    }
    void reply.status(problem.status).type('application/problem+json').send(problem.document);
  }
}

function expected(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof HttpException) return new Problem(error.getStatus(), error.message);
  // Fastify and its plugins mark what is the caller's fault with a status.
  const { statusCode = 500, message = '' } = error as { statusCode?: number; message?: string };
  return statusCode < 500 ? new Problem(statusCode, message) : undefined;
}
