import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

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
  'tests/system/{access,big-box-night,circles,client-faults,cluster,data,delete,deploy,doctor,delivery,faults,my-lists,linked-seats,linking,me-routes,online,outage,passphrase,postgres,protocol-1,push,serve,storage-faults,store,sync,tournaments,usage}.test.ts',
];
const SHORT_GAMES = ['tests/browser/short-games.test.ts'];

/**
 * The longest files start first, so that none runs alone at the end. Each long one in the browser, which can use more
 * than a core, is followed by those that run beside it: they mostly wait on real time.
 */
const FIRST = [
  'browser/double-tap system/push system/cluster system/delivery system/outage system/protocol-1',
  'browser/careless system/online system/tournaments system/my-lists system/faults',
  'browser/devices engines/play browser/slow-games browser/online browser/languages browser/ubongo-game',
].flatMap((line) => line.split(' '));

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const place = ({ moduleId }: TestSpecification) => {
      const index = FIRST.findIndex((name) => moduleId.endsWith(`/tests/${name}.test.ts`));
      return index < 0 ? FIRST.length : index;
    };
    return (await super.sort(files)).sort((a, b) => place(a) - place(b));
  }
}

// `npm test` runs the first three, and `npm run test:all` every one. A test is in exactly one.
// `.ci/run` names the last three, so that it runs each test once.
export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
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
