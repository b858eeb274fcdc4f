// From an update to what a client holds: first its game is loaded, and then it is read.
import { gameIn, type Catalogue, type Game, type Seat } from '@facedown/engine';
import type { Frame } from './table-client.ts';
import type { Update } from './transport.ts';

interface Reading {
  readonly game: Game | undefined;
  readonly seat: Seat | undefined;
  readonly fresh: boolean;
}

/** The frame stays the same object until the step or the seat changes. */
export function readFrame(
  before: Frame | undefined,
  update: Update,
  { game, seat, fresh }: Reading,
): Frame | undefined {
  const { table, step } = update;
  if (!game || table.phase === 'lobby') return undefined;
  const isSameStep = before?.match === table.match && before.step === step;
  if (isSameStep && before.view.own?.seat === seat) return before;
  const read = update.readStep(game, seat);
  if (!read) return undefined;
  const heard = !fresh && !isSameStep;
  const bots = table.members.filter(({ bot, gone }) => bot && !gone).map(({ id }) => table.seats.indexOf(id));
  return {
    match: table.match,
    step,
    view: read.view,
    events: heard ? read.events : [],
    heard,
    waiting: read.waiting,
    result: table.phase === 'over' ? { scores: table.scores, winners: table.winners } : undefined,
    bots: bots.filter((each) => each >= 0),
  };
}

interface GameLoaderListener {
  /** `game` is missing if the catalogue does not have it. */
  ready(update: Update, game: Game | undefined, fresh: boolean): void;
  /** An update that had to wait has been handed over. */
  loaded(): void;
  failed(): void;
}

/** Hands each update on with its game. While a game is being loaded, it keeps only the latest. */
export class GameLoader {
  /** Set while a game is being loaded. */
  loading: Promise<void> | undefined;
  readonly #games: Catalogue;
  readonly #listener: GameLoaderListener;
  #latest!: Update;
  #game: Game | undefined;

  constructor(games: Catalogue, listener: GameLoaderListener) {
    this.#games = games;
    this.#listener = listener;
  }

  receive(update: Update, fresh: boolean): void {
    this.#latest = update;
    if (this.loading) return;
    const { game: id, rulesVersion } = update.table;
    if (this.#game?.id !== id || this.#game.rulesVersion !== rulesVersion) {
      if (this.#games.needsLoading(id)) return this.#load(id);
      const { loaded } = this.#games;
      this.#game = gameIn(loaded, id, rulesVersion) ?? gameIn(loaded, id);
    }
    this.#listener.ready(update, this.#game, fresh);
  }

  #load(id: string): void {
    this.loading = this.#games.load(id).then(
      () => {
        this.loading = undefined;
        this.receive(this.#latest, true);
        this.#listener.loaded();
      },
      () => this.#listener.failed(),
    );
  }
}
