import { PATH, stateOf, type PathState } from '../../../../../progress/path.ts';
import { factsOf } from '../../../../storage/facts.ts';

/** Where the player stands, or undefined until that is read. The home page asks, so this loads no level. */
export function pathState(): PathState | undefined {
  const bests = factsOf(PATH);
  return bests && stateOf(bests);
}
