import { describe, expect, it } from 'vitest';
import { faultRun, FAULTS } from '../testing/fault-run.ts';
import { hasCluster } from '../testing/programs.ts';

describe.runIf(hasCluster('the fault run')).concurrent('the fault run', { timeout: 300_000 }, () => {
  it('loses nothing to one fault of each kind', async () => {
    const { faults, tournaments, links, notifications, acknowledged, breaches } = await faultRun({
      seed: 'ci',
      faults: FAULTS.length,
      tables: 5,
      tournaments: 2,
      households: 2,
    });
    expect(breaches).toEqual([]);
    expect(Object.keys(faults)).toHaveLength(FAULTS.length);
    expect(tournaments).toBeGreaterThanOrEqual(2);
    expect(links).toBeGreaterThanOrEqual(2);
    expect(notifications).toBe(6 * links);
    expect(acknowledged).toBeGreaterThan(100);
  });

  it('catches servers that acknowledge a move before storing it', async () => {
    const run = { seed: 'ci', faults: 3, tables: 8, kinds: ['kill a node'], lastCall: 1000 };
    const { breaches } = await faultRun({ ...run, earlyReceipts: true });
    expect(breaches).toContainEqual(expect.stringMatching(/Acknowledged move \d+ is not stored/));
  });
});
