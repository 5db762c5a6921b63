export interface SolveFlags {
  readonly json?: boolean;
  readonly flip?: boolean;
  readonly count?: boolean;
  readonly unique?: boolean;
  readonly timeout?: number;
  readonly threads?: number;
}

export interface DealFlags {
  readonly json?: boolean;
  readonly seed?: string;
}
