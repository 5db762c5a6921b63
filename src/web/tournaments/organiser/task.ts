import type { Night } from '../shared/use-tournament.ts';

/** What the organiser has a dialog open for. The night's page holds it, so it outlasts a round's start or end. */
export type Task =
  | { readonly type: 'add-round' | 'link' }
  | { readonly type: 'end-round'; readonly round: number }
  | { readonly type: 'player'; readonly key: number };

export interface DeskProps {
  readonly night: Night;
  onTask(task: Task): void;
}
