import { defineConfig } from 'vitest/config';

const shared = {
  testTimeout: 120_000,
  // Built packages run as Node loads them for users, not through Vite's transform.
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: 'packages', include: ['{packages/*,scripts}/test/*.test.ts'] } },
      // These call libjpeg-turbo's tools, ExifTool, Chromium and Vulkan, and fail without them.
      { test: { ...shared, name: 'reference', include: ['conformance/test/*.test.ts'] } },
    ],
  },
});
