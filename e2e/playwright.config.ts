import { defineConfig } from '@playwright/test';
import { program } from '@slipway/testbed/programs';

export default defineConfig({
  testMatch: '*.spec.ts',
  // These read other people's Packages from the folder that SLIPWAY_SHARED names.
  testIgnore: process.env.SLIPWAY_SHARED ? [] : ['*.shared.spec.ts'],
  // One worker keeps one browser and one sample portal for all specs.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  outputDir: '../test-results',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // Without animations, axe and screenshots never catch a colour in mid-fade.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: program('chromium') },
    screenshot: 'only-on-failure',
  },
});
