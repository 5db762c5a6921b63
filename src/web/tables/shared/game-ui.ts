// What a game gives the shell, and what the shell gives its board.
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { Receipt } from '../../../table/action.ts';
import type { GameTypes, Millis, Rated, Seat } from '../../../table/game.ts';
import type { Replay } from '../../../table/replay.ts';
import type { Format, Handicap, Mark } from '../../../table/round-rules.ts';
import type { Venue } from '../../../table/table.ts';
import type { TableView } from '../../../table/view.ts';
import type { PersonId } from '../../storage/people.ts';
import type { IconName } from '../../ui/icon.tsx';
import type { PageLoader } from '../../ui/loading.tsx';
import type { ProgressParts } from './progress-parts.ts';
import type { Sitter } from './seat-face.tsx';

/** A board fills the screen, which never scrolls. While a local game is paused, it is hidden and inert. */
export interface BoardProps<T extends GameTypes> {
  readonly view: TableView<T>;
  readonly play: T['view'];
  /** The seats played from this device: none for a spectator, a television or a replay. */
  readonly mine: readonly Seat[];
  /** Who on this device has one of those seats. Null for a guest. */
  readonly personAt?: (seat: Seat) => PersonId | null;
  /** In a `replay`, time stands still and the view may jump to any event. */
  readonly display: 'live' | 'television' | 'replay';
  /** The table's own buttons (one or two, of 44 px), for the board to place in a corner. */
  readonly controls: ComponentChildren;
  /** The game's clock, which stops during a pause. */
  now(): Millis;
  /** Acts on the present view. The shell words any refusal. On success, the board already has the next view. */
  move(seat: Seat, move: T['move']): Promise<Receipt>;
  /** At a local table, jumps the clock to the next thing that a bot or a deadline does. */
  readonly hurry?: () => void;
  /** Leaves the board of a game that is over, where `holdsResults` keeps it there. */
  readonly showResults?: () => void;
}

export interface OptionsProps<T extends GameTypes> {
  readonly options: T['options'];
  /** The players' names, seat by seat. */
  readonly seats: readonly string[];
  /** Their levels, seat by seat. */
  readonly rated?: readonly Rated[];
  onChange(options: T['options']): void;
}

export type SummaryProps<T extends GameTypes> = Pick<BoardProps<T>, 'view' | 'play' | 'mine'>;

export interface ResultsProps<T extends GameTypes> extends SummaryProps<T> {
  /** The buttons that replay the game and download its record. */
  readonly recordButtons: ComponentChildren;
}

/** A move from the menu closes it first, which ends a pause. */
export type MenuProps<T extends GameTypes> = Pick<BoardProps<T>, 'view' | 'play' | 'mine' | 'move'>;

/** A page at `#/GAME/PATH`. Its component is handed the parts of the address that follow. */
export interface GamePage {
  readonly load: PageLoader;
  /** Its tile on the game's front page, if it has one. */
  readonly tile?: { readonly icon: IconName; title(): string; blurb(): string };
}

/** Makes pages whose tiles take their words, in the present language, from these two lists. */
export function tiledPages<Name extends string>(
  titles: Readonly<Record<NoInfer<Name>, string>>,
  blurbs: Readonly<Record<Name, string>>,
): (name: Name, icon: IconName, load: PageLoader) => GamePage {
  return (name, icon, load) => ({
    load,
    tile: { icon, title: () => titles[name], blurb: () => blurbs[name] },
  });
}

/** What the screens of a table need from any game, a box's own or one of its modes. */
export interface TableUi<T extends GameTypes = GameTypes> {
  readonly Board: ComponentType<BoardProps<T>>;
  /** The rules, without a title: they show on a page, and in a dialog during a game. */
  readonly rules: PageLoader;
  /** More buttons for the table's menu. */
  readonly MenuActions?: ComponentType<MenuProps<T>>;
  /** After the last move, the board stays until it calls `showResults`, and not for a moment only. */
  readonly holdsResults?: boolean;
  /** Shown on the end screen, under the ranking. */
  readonly Summary?: ComponentType<SummaryProps<T>>;
  /** Whether this game's `Summary` is its whole ending, with no podium and no rematch. */
  hasOwnEnding?(view: TableView<T>): boolean;
  /** A whole end screen, instead of the ranking and the rematch. */
  readonly Results?: ComponentType<ResultsProps<T>>;
  /** The content of the page that weighs a game's decisions. */
  readonly review?: () => Promise<{ default: ComponentType<{ replay: Replay }> }>;
  /** Better moves for the bots of a local table. */
  readonly advise?: Venue['advise'];
  /** A score with its unit. */
  wordScore(score: number, play: T['view']): string;
  /** A seat's score on the podium, where the number alone would not explain its place. */
  podiumScore?(play: T['view'], seat: Seat): JSX.Element | undefined;
  /** One of the game's own refusals: null where it needs no words, undefined where it is not the game's. */
  wordRefusal(code: string): string | null | undefined;
  /** The seats that are expected to act. */
  actors(play: T['view']): readonly Seat[];
  /** For a game that keeps more than its log, called before it is deleted. What it returns is called on an undo. */
  onDelete?(view: TableView<T>): Promise<void> | (() => void) | void;
}

export interface RoundOptionsProps<Options> {
  readonly options: Options;
  onChange(options: Options): void;
}

export interface HighlightProps<Options> {
  /** What the round's rules picked out. Undefined where the room was never divided. */
  readonly highlight: unknown;
  readonly options: Options;
  /** Table by table. Undefined for a player who has been removed. */
  readonly players: readonly (Sitter | undefined)[];
}

/** A game as a round of a games night, in one format. */
export interface RoundUi<Options = unknown> {
  Options(props: RoundOptionsProps<Options>): JSX.Element;
  /** The options in a few words. */
  describe(options: Options): string;
  wordMark(mark: Mark, options: Options): string;
  /** What a handicap gives, in a sentence. */
  wordHandicap(handicap: Handicap): string;
  /** How a game is scored if the organiser stops it, in a sentence. */
  wordStopping(): string;
  /** Roughly how long it lasts. */
  minutes(options: Options): number;
  /** The figure of where the room was most divided. It is sized in em, so that a television only sets a larger font. */
  highlight?(): Promise<{ default(props: HighlightProps<Options>): JSX.Element }>;
}

/** A box's own game, which also has a front page and can be set up there or in a lobby. */
export interface GameUi<T extends GameTypes = GameTypes> extends TableUi<T> {
  /** The form for every option. */
  readonly Options: ComponentType<OptionsProps<T>>;
  /** The picture on its front page. */
  readonly Banner: ComponentType;
  /** By path. `daily` and `path` come first on the front page, and `tutorial` is offered to newcomers. */
  readonly pages: Readonly<Record<string, GamePage>> & { readonly tutorial: GamePage };
  /** The paths of the pages that are rarely wanted, which sit together at the end. */
  readonly tools: readonly string[];
  /** In a game that has a level. */
  readonly progress?: () => Promise<{ parts: ProgressParts }>;
  readonly rounds: () => Promise<{ rounds: Readonly<Record<Format, RoundUi>> }>;
  /** Who starts: the first seat, which is for the youngest, or whoever rolls highest. */
  readonly starter: 'youngest' | 'highestRoll';
  /** The options in a few words. `seats` is left out while players may still come or go. */
  describe(options: T['options'], seats?: number): string;
}

export const isGameUi = (ui: TableUi): ui is GameUi => 'Options' in ui;
