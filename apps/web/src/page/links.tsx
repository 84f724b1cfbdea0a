import { Anchor, Button, type AnchorProps, type ButtonProps } from '@mantine/core';
import { createLink } from '@tanstack/react-router';
import type { ReactNode, Ref } from 'react';

interface AnchorRef {
  ref?: Ref<HTMLAnchorElement>;
}

function PlainAnchor(props: AnchorProps & AnchorRef): ReactNode {
  return <Anchor {...props} />;
}

function AnchorButton(props: ButtonProps & AnchorRef): ReactNode {
  return <Button component="a" {...props} />;
}

/** Mantine's Anchor and Button as router links, whose `to`, `params` and `search` are type-checked. */
export const TextLink = createLink(PlainAnchor);
export const ButtonLink = createLink(AnchorButton);
