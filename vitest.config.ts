import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const shared = {
  testTimeout: 120_000,
  // The root cannot depend on it: npm, which installs the root from git, knows no `workspace:`.
  alias: {
    '@jpeg-restart/fixtures': fileURLToPath(new URL('fixtures/src/index.ts', import.meta.url)),
  },
  // Built packages run as Node loads them for users, not through Vite's transform.
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores means one file at a time.
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          ...shared,
          name: 'packages',
          include: ['{packages/*,examples,scripts}/test/*.test.ts'],
        },
      },
      // These call libjpeg-turbo's tools, ExifTool, Chromium and Vulkan, and fail without them.
      { test: { ...shared, name: 'reference', include: ['conformance/test/*.test.ts'] } },
      // These pack the packages and install them, which needs the registry.
      {
        test: {
          ...shared,
          name: 'installed',
          include: ['conformance/installed/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
