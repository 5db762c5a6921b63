import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], testTimeout: number) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, expect: { poll: { timeout: 20_000 } } },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['src/**/*.test.ts'], 60_000),
      project('system', ['tests/system/**/*.test.ts'], 180_000),
      project('browser', ['tests/browser/**/*.test.ts'], 180_000),
    ],
  },
});
