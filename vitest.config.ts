import { defineConfig } from 'vitest/config';

const full = '{apps,packages}/*/{src,test}/**/*.full.test.{ts,tsx}';
const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Workspace packages are imported as built, exactly as the product loads them.
    server: { deps: { external: [/\/(apps|packages)\/[^/]+\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          ...timeouts,
          name: 'quick',
          include: ['{apps,packages}/*/{src,test}/**/*.test.{ts,tsx}'],
          exclude: [full],
        },
      },
      {
        extends: true,
        // The API's tests run again here, on real PostgreSQL.
        test: {
          ...timeouts,
          name: 'full',
          include: [full, 'apps/api/test/**/*.test.ts'],
          env: { SLIPWAY_TEST_DATABASE: 'postgres' },
        },
      },
    ],
  },
});
