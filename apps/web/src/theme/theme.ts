import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'IBM Plex Sans Variable', system-ui, sans-serif",
  fontFamilyMonospace: "'IBM Plex Mono', ui-monospace, monospace",
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.25' },
      h2: { fontSize: '1.0625rem', lineHeight: '1.35' },
      h3: { fontSize: '0.9375rem', lineHeight: '1.4' },
      h4: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  primaryColor: 'harbour',
  primaryShade: 7,
  black: '#14222b',
  // prettier-ignore
  colors: {
    harbour: ['#e7f6f8', '#d0edf1', '#a5dde6', '#7ccfdc', '#55bfd0', '#2ba3b8', '#128599', '#0b7285', '#095d6d', '#074955'],
    gray: ['#f5f7f8', '#edf1f3', '#e3e9ec', '#d8e0e4', '#bcc8cf', '#93a3ad', '#566873', '#42535d', '#2d3c45', '#1b2932'],
    dark: ['#dde6eb', '#bdcad2', '#9aabb6', '#71848f', '#344652', '#273843', '#1c2b35', '#14212a', '#0e1920', '#091217'],
  },
  components: {
    Anchor: { defaultProps: { inherit: true } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 500 } },
    Button: { styles: { root: { fontWeight: 500 } } },
    Card: { defaultProps: { withBorder: true } },
    Modal: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 600, overflowWrap: 'anywhere' } },
    },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
    Tabs: { defaultProps: { color: 'harbour.5' } },
    Tooltip: { defaultProps: { multiline: true, maw: 320, events: { hover: true, focus: true, touch: true } } },
  },
});

/** Text and background for each of Mantine's `light` colours, in pairs that pass WCAG AA. */
const tints = {
  light: {
    harbour: ['#095d6d', '#dff2f5'],
    green: ['#17632f', '#e0f4e5'],
    yellow: ['#734c00', '#fdf1cf'],
    orange: ['#8a3b00', '#ffe9d6'],
    red: ['#a61e1e', '#fde7e7'],
    blue: ['#17539b', '#e3effc'],
    gray: ['#42535d', '#e9eef1'],
  },
  dark: {
    harbour: ['#8fdae6', '#103844'],
    green: ['#8fe0a5', '#153826'],
    yellow: ['#f5d47a', '#3a3113'],
    orange: ['#ffbf8a', '#402a16'],
    red: ['#ffa8a8', '#432024'],
    blue: ['#a1cbfa', '#17304f'],
    gray: ['#c5d1d8', '#273843'],
  },
} as const;

function tintVariables(scheme: keyof typeof tints): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tints[scheme]).flatMap(([color, [text, background]]) => [
      [`--mantine-color-${color}-light-color`, text],
      [`--mantine-color-${color}-text`, text],
      [`--mantine-color-${color}-outline`, text],
      [`--mantine-color-${color}-light`, background],
      [`--mantine-color-${color}-light-hover`, `color-mix(in srgb, ${background}, ${text} 8%)`],
    ]),
  );
}

const dangerButton = { '--mantine-color-red-filled': '#c42b2b', '--mantine-color-red-filled-hover': '#a61e1e' };

export const colorVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...tintVariables('light'),
    ...dangerButton,
    '--mantine-color-error': '#b42323',
    '--mantine-color-placeholder': '#657680',
    '--slipway-canvas': 'var(--mantine-color-gray-0)',
    '--slipway-sunken': 'var(--mantine-color-gray-0)',
    '--slipway-line': 'var(--mantine-color-gray-3)',
  },
  dark: {
    ...tintVariables('dark'),
    ...dangerButton,
    '--mantine-color-error': '#ff9c9c',
    '--mantine-color-placeholder': '#8a9ca7',
    '--slipway-canvas': 'var(--mantine-color-dark-8)',
    '--slipway-sunken': 'var(--mantine-color-dark-6)',
    '--slipway-line': 'var(--mantine-color-dark-5)',
  },
});
