// Every game's rules, in a file of their own, so that the home page fetches them only for a result that it lacks.
import { ALL_GAMES } from '../../../games/list.ts';
import { replay, type RecordFault, type Replay } from '../../../table/replay.ts';

export const replayAny = (record: unknown): Replay | RecordFault => replay(record, ALL_GAMES);
