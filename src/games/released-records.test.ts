// Each release played these games, wrote their records and computed their results. The fixtures are never made again.
import { describe, expect, it } from 'vitest';
import { gamesOf, RELEASES } from './testing/released-games.ts';
import { parseRecordFile } from '../notation/record.ts';
import { summaryOf, viewAt } from '../table/replay.ts';

/** How many turns of dice, rounds of Ubongo or cards of a time trial have ended. */
const countEnded = (play) => (play ? (play.sheet?.flat().length ?? play.played ?? play.times.length) : 0);
const lastTimes = (play) =>
  play.times?.slice(-1) ?? play.last?.awards?.map(({ solved }) => solved?.time ?? null);

describe.each(RELEASES)('a record made by %s replays to the same results, round by round:', (release) => {
  it.each(gamesOf(release).map((game) => [game.name, game]))('%s', (_name, { record, results }) => {
    const replayed = parseRecordFile(JSON.stringify(record));
    const views = replayed.states.map((_, index) => viewAt(replayed, index));
    const steps = views
      .filter(({ play }, index) => countEnded(play) > countEnded(views[index - 1]?.play))
      .map(({ n, standing, play }) => ({ n, scores: standing.scores, times: lastTimes(play) }));
    const { players, scores, winners } = summaryOf(views.at(-1));
    expect({ players, scores, winners, steps }).toEqual(results);
  });
});
