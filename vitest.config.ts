import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout: name === 'unit' ? 60_000 : 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
  },
});

/** These wait on real time, kill servers, run the command dozens of times, or start PostgreSQL, Redis and nginx. */
const SLOW_SYSTEM = [
  'tests/system/{access,circles,client-faults,cluster,data,delete,deploy,doctor,delivery,faults,my-lists,linked-seats,linking,me-routes,online,outage,passphrase,postgres,protocol-1,push,serve,storage-faults,store,sync,tournaments,usage}.test.ts',
];
const SHORT_GAMES = ['tests/browser/short-games.test.ts'];

// `npm test` runs the first three, and `npm run test:all` every one. A test is in exactly one.
// `.ci/run` names the last three, so that it runs each test once.
export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', ['{src,scripts}/**/*.test.ts']),
      project('system', ['tests/system/**/*.test.ts'], SLOW_SYSTEM),
      project('short-games', SHORT_GAMES),
      project('slow-system', SLOW_SYSTEM),
      project('browser', ['tests/browser/**/*.test.ts'], SHORT_GAMES),
      project('engines', ['tests/engines/**/*.test.ts']),
    ],
  },
});
