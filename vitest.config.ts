import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], testTimeout: number, retry = 0) => ({
  test: {
    name,
    include,
    testTimeout,
    hookTimeout: testTimeout,
    retry,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['src/**/*.test.ts'], 60_000),
      project('system', ['tests/system/**/*.test.ts'], 180_000),
      // These play in real time, which a busy CI machine can upset. Tests of the rules and the server get one try.
      project('browser', ['tests/browser/**/*.test.ts'], 180_000, process.env.CI ? 1 : 0),
    ],
  },
});
