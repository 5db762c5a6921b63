import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';

/** The codes of online games that the player no longer wants listed. The server keeps them, for the other players. */
export const clearedTables = stored('cleared-tables', v.array(v.string()), []);
