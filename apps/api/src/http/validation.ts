import { type PipeTransform, StandardSchemaValidationPipe } from '@nestjs/common';
import { Problem } from './problem.js';

const maxIssuesShown = 10;

class ValidationPipe extends StandardSchemaValidationPipe {
  /** Nest would drop, in silence, a parameter named `constructor` or `prototype`. Fastify refuses real poisoning. */
  protected override stripProtoKeys(): void {}
}

export function validationPipe(): PipeTransform {
  return new ValidationPipe({
    transform: true,
    exceptionFactory: (issues) => {
      const lines = issues.slice(0, maxIssuesShown).map(({ path = [], message }) => {
        const field = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
        return `${field || 'request'}: ${message}`;
      });
      return new Problem(400, lines.join('; '));
    },
  });
}
