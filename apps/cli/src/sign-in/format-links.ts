import type { SignInLinks } from '@slipway/contracts';

export function formatLinks({ items }: SignInLinks): string {
  if (items.length === 0) return 'Everyone signs in through single sign-on.';
  const labelled = items.map(({ user, url }) => ({ label: `${user.name}  (${user.id})`, url }));
  const width = Math.max(...labelled.map(({ label }) => label.length));
  const lines = labelled.map(({ label, url }) => `  ${label.padEnd(width)}  ${url}`);
  const isCheckout = ['slipway', '@slipway/cli'].includes(process.env.npm_package_name ?? '');
  const command = isCheckout ? 'npm run sign-in' : 'slipway sign-in';
  return ['Sign in with a link. Each works once, within an hour:', ...lines, `For new links: ${command}`].join('\n');
}
