// The vector kernel. It knows tables and dice but no rule, and allocates nothing: ../coach/kernel.ts lays out its
// memory, and ../coach/layout.ts says where a roll lies in a table.
export { count } from './count';
export { expand } from './expand';
export { spread } from './spread';
export { step, stepPolicy } from './step';
export { tally } from './tally';
