import { racerAt } from '../../../../games/ubongo/race.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { kindOf, wordCard } from '../phrases/names.ts';
import type { RaceProps } from './props.ts';

const t = texts('ubongo', 'commentary');

/** Sounds and words for what has changed in a race since the view before. `opening` is said as it starts. */
export function commentOnRace(
  before: RaceProps['play'],
  { view, play, mine }: RaceProps,
  opening = '',
): void {
  const { racers } = play.round;
  if (!racers) return;
  if (!before.round.racers || before.played !== play.played) {
    cue('go');
    const card = mine.length === 1 ? wordCard(racers[mine[0]!]!.puzzle) : '';
    announce([t.go, opening, card].filter(Boolean).join(' '));
    return;
  }
  racers.forEach(({ puzzle, finishedAt, gaveUpAt }, seat) => {
    const [earlier, name] = [racerAt(before, seat)!, named(view.seats[seat]!.name)];
    if (gaveUpAt !== null && earlier.gaveUpAt === null) announce(t.givesUp({ name, kind: kindOf(puzzle) }));
    if (finishedAt === null || earlier.finishedAt !== null || mine.includes(seat)) return;
    cue('score');
    announce(t.calls({ name }));
  });
}
