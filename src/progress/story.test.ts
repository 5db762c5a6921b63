import { describe, expect, it } from 'vitest';
import { gamesOf } from '../games/testing/released-games.ts';
import { parseRecordFile } from '../notation/record.ts';
import { bestRound, leaderOf, standingsByRound, takingOfLead } from './story.ts';

const released = gamesOf('a8bc7db').filter(
  ({ results }) => results.winners.length > 0 && results.players.length > 1,
);

describe('the totals after each round', () => {
  it.each(released.map((game) => [game.name, game]))(
    'are those that a release computed: %s',
    (_name, { record, results }) => {
      const replay = parseRecordFile(JSON.stringify(record));
      // At dice, the release noted the scores after each seat's turn.
      const turns = replay.game.id === 'dice' ? results.players.length : 1;
      const expected = results.steps.filter((_, i) => (i + 1) % turns === 0).map(({ scores }) => scores);
      expect(standingsByRound(replay).map(({ scores }) => scores)).toEqual(expected);
    },
  );
});

describe('the story of a game', () => {
  const after = (...totals) => totals.map((scores) => ({ scores }));
  const rounds = after([3, 9], [12, 12], [14, 13], [20, 15]);

  it('has no leader in a tie', () => expect(rounds.map(leaderOf)).toEqual([1, null, 0, 0]));

  it('says when the winner took the lead for good, and from how far behind', () => {
    expect(takingOfLead(rounds, 0)).toEqual({ round: 2, deficit: 6 });
    expect(takingOfLead(rounds, 1)).toBeNull();
    expect(takingOfLead(after([2, 1], [4, 2]), 0)).toEqual({ round: 0, deficit: 0 });
  });

  it('gives the lead to whoever wins the tie-break', () => {
    const close = [...rounds, { scores: [20, 20], tieBreaks: [3, 4] }];
    expect(takingOfLead(close, 1)).toEqual({ round: 4, deficit: 5 });
  });

  it('names a best turn only where there is one', () => {
    expect(bestRound(rounds)).toBeNull();
    expect(bestRound([...rounds, ...after([21, 40])])).toEqual({ round: 4, seat: 1, gain: 25 });
    expect(bestRound(after([0, 0]))).toBeNull();
  });
});
