import { Typography } from '@mantine/core';
import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import classes from '../Catalog.module.css';

const components: Components = {
  // The page has its own title.
  h1: 'h2',
  // An image would make the browser contact an outside host.
  img: ({ alt }) => alt,
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A wide table scrolls, also by keyboard.
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
  // A relative link points into the chart's source, which is not here.
  a: ({ href, children }) =>
    /^(https?|mailto):/.test(href ?? '') ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

/** Markdown from a chart or a curator. Its HTML is dropped. */
export function Notes({ text }: { text: string }): ReactNode {
  return (
    <Typography className={classes.notes}>
      <Markdown skipHtml remarkPlugins={[remarkGfm]} components={components}>
        {text}
      </Markdown>
    </Typography>
  );
}
