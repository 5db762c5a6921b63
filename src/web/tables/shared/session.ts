import type { Action, Receipt } from '../../../table/action.ts';
import type { Connection, Status } from '../../../table/connection.ts';
import type { Seat } from '../../../table/game.ts';
import type { TableView } from '../../../table/view.ts';
import type { TableUi } from './game-ui.ts';

/** Where a table is, as the first part of its address: on this device, or on the server. */
export type TableSource = 'game' | 't';

/** A table as this device has it open: what each of the table's screens is handed. */
export interface Session<Ui extends TableUi = TableUi> {
  /** For addresses alone: `connection.can` says what the table allows. */
  readonly source: TableSource;
  readonly connection: Connection;
  /** Given apart from the connection, since a component whose props are the same is not rendered again. */
  readonly view: TableView;
  readonly status: Status;
  /** The digest of the table's secret, as this page first saw it. */
  readonly commitment: string;
  readonly ui: Ui;
  readonly mine: readonly Seat[];
  readonly isTelevision: boolean;
  /** Sends an action, and words any refusal. */
  send(action: Action): Promise<Receipt>;
}
