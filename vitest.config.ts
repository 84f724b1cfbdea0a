import { defineConfig } from 'vitest/config';

const tests = (kind: string): string => `{apps,packages}/*/{src,test}/**/*.${kind}.{ts,tsx}`;

export default defineConfig({
  test: {
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
    // Workspace packages are imported as built, exactly as the product loads them.
    server: { deps: { external: [/\/(apps|packages)\/[^/]+\/dist\//] } },
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: [tests('test')], exclude: [tests('full.test'), tests('shared.test')] },
      },
      {
        extends: true,
        // The API's tests run again here, on real PostgreSQL.
        test: {
          name: 'full',
          include: [tests('full.test'), 'apps/api/test/**/*.test.ts'],
          exclude: [tests('shared.test')],
          env: { SLIPWAY_TEST_DATABASE: 'postgres' },
          globalSetup: 'apps/api/test/postgres.setup.ts',
        },
      },
      // These read other people's Packages from the folder that SLIPWAY_SHARED names.
      { extends: true, test: { name: 'shared', include: [tests('shared.test')] } },
    ],
  },
});
