import type { DataFlags } from '../tables/flags.ts';

export interface DeleteFlags extends DataFlags {
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

export interface DoctorFlags {
  readonly address?: string;
  readonly httpPort?: number;
  /** In seconds. */
  readonly timeout?: number;
  readonly json?: boolean;
}
