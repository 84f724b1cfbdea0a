import { Paper, Text, Typography } from '@mantine/core';
import DOMPurify from 'dompurify';
import type { ReactNode } from 'react';
import { Section } from '../page/Section';

// No images, styles or forms: a Package must not reach an outside host from this page, or dress up as Slipway.
const allowed = {
  ALLOWED_TAGS: 'a b blockquote br code dd dl dt em h3 h4 hr i li ol p pre strong table tbody td th thead tr ul'.split(
    ' ',
  ),
  ALLOWED_ATTR: ['href'],
  ALLOWED_URI_REGEXP: /^(https?|mailto):/i,
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
};

/** A Package has its notes under keys of its own choice, such as `text`, `html` or a language. */
export function UsageNotes({ usage }: { usage: Record<string, string> }): ReactNode {
  const { html, text = Object.values(usage).find(Boolean) } = usage;
  if (!html && !text) return null;
  return (
    <Section title="Usage">
      <Paper withBorder p="sm" style={{ overflowWrap: 'anywhere' }}>
        {html ? (
          <Typography dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html, allowed) }} />
        ) : (
          <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
            {text?.trim()}
          </Text>
        )}
      </Paper>
    </Section>
  );
}
