import { expect, it } from 'vitest';
import { loadCatalogue } from '../../../i18n/load.ts';
import { standingsCsv } from './csv.ts';

const view = {
  standings: [
    { key: 1, name: 'Zoé', rank: 1, points: 166.666667, wins: 1, handicap: 1 },
    { key: 3, name: '007', rank: 2, points: 33.333333, wins: 0 },
    { key: 2, name: '=Tom', rank: 3, points: 0, wins: 0, left: true },
  ],
  rounds: [
    { phase: 'over', game: 'dice', seats: [[2, 1]], marks: [[null, { score: 41 }]], points: [[0, 100]] },
    {
      phase: 'over',
      game: 'ubongo',
      // The last of them has since been removed.
      seats: [[1], [3], [4]],
      marks: [[{ score: 5, time: 61_250 }], [{ score: 0, time: 0 }], [null]],
      points: [[66.666667], [33.333333], [0]],
    },
    { phase: 'playing', game: 'dice', seats: [[1, 3]] },
  ],
};

const linesIn = async (language, separator, night = view) =>
  standingsCsv(night, {
    t: await loadCatalogue(language, 'night-results'),
    separator,
    titleOf: (game) => game,
    wordMark: ({ game }, { score, tieBreak }) => `${game}: ${score}, then ${tieBreak}`,
  })
    .slice(1)
    .split('\r\n');

it('has a row for each player, with the rounds that are over and what explains their total', async () => {
  expect(await linesIn('en', ',')).toEqual([
    '"Rank","Player","Points","Rounds won","Round 1: points","Round 1: score at dice",' +
      '"Round 2: points","Round 2: score at ubongo","Round 2: seconds","Notes"',
    '1,"Zoé",166.67,1,100,41,66.67,5,61.25,"handicap 1"',
    `2,"'007",33.33,0,,,33.33,0,0,"from round 2"`,
    `3,"'=Tom",0,0,0,,,,,"left the night"`,
    '',
  ]);
});

it('says in the game’s words what parted equal scores', async () => {
  const marks = [
    [
      { score: 5, tieBreak: 70 },
      { score: 5, tieBreak: 40 },
    ],
  ];
  const rounds = [{ phase: 'over', game: 'gems', seats: [[1, 3]], marks, points: [[100, 0]] }];
  const [heading, first] = await linesIn('en', ',', { ...view, rounds });
  expect(heading).toContain('"Round 1: score at gems","Round 1: tie-break","Notes"');
  expect(first).toContain(',100,5,"gems: 5, then 70",');
});

it('opens as numbers in a German spreadsheet', async () => {
  expect((await linesIn('de', ';'))[1]).toBe('1;"Zoé";166,67;1;100;41;66,67;5;61,25;"Handicap 1"');
});
