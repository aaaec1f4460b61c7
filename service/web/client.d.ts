// `make openapi` writes this file, from openapi.yaml and client.js. Do not edit it.

export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";
export type Suit = "S" | "H" | "D" | "C";
export type Card = `${Rank}${Suit}`;
/** A request may also name a card as people write it. */
export type CardAsTyped =
  `${Rank | Lowercase<Rank> | "10"}${Suit | Lowercase<Suit> | "♠" | "♥" | "♦" | "♣"}`;

/** Later releases may add codes. */
export type ErrorCode =
  | "malformed_json"
  | "malformed_request"
  | "unauthorized"
  | "invite_used"
  | "api_key_required"
  | "forbidden"
  | "game_not_found"
  | "round_not_found"
  | "not_found"
  | "method_not_allowed"
  | "request_timeout"
  | "stale_version"
  | "not_your_turn"
  | "card_not_in_hand"
  | "no_round_in_progress"
  | "round_in_progress"
  | "game_finished"
  | "game_not_finished"
  | "fourth_king"
  | "fourth_lead"
  | "stock_play_not_allowed"
  | "stock_empty"
  | "must_play_from_hand"
  | "game_too_long"
  | "impossible_cards"
  | "wrong_ending"
  | "broken_seal"
  | "seats_unclaimed"
  | "seat_away"
  | "seat_has_no_token"
  | "game_paused"
  | "rematch_gone"
  | "webhooks_off"
  | "idempotency_key_reused"
  | "body_too_large"
  | "url_too_long"
  | "unsupported_media_type"
  | "range_not_satisfiable"
  | "invalid_request"
  | "rate_limited"
  | "too_many_streams"
  | "headers_too_large"
  | "internal_error"
  | "store_unavailable"
  | "newer_format"
  | "overloaded"
  | "not_the_referee";

export interface Schemas {
  /**
   * @description Who may play from the stock: the leader, anybody or nobody.
   * @enum {string}
   */
  StockPlay: "lead" | "any" | "never";
  /** @description Gives the game points that each kind of loss pays to the winners. */
  Payouts: {
    honourable_loss: number;
    piss_game: number;
    lappi: number;
    kortiton_lappi: number;
    piss_lappi: number;
  };
  /** @description Gives the value of every rule option. */
  Rules: {
    /**
     * @description The size to which hands are drawn back.
     * @example 5
     */
    refill_to: number;
    /** @description Who may play from the stock. */
    stock_play: Schemas["StockPlay"];
    /** @description Early queens dirty a team and late kings clean it. */
    cleaning: boolean;
    /** @description A king in a queen's trick does not clean. */
    queen_voids_king: boolean;
    /** @description No rank may lead four tricks in a row. */
    lead_limit: boolean;
    /** @description A clean team beats a dirty one with under 61. */
    minority_wins: boolean;
    payouts: Schemas["Payouts"];
    /**
     * @description Extra game points for taking all 120.
     * @example 0
     */
    sweep_bonus: number;
    /**
     * @description The game points that win the game.
     * @example 7
     */
    target: number;
  };
  /**
   * @description `token`: the host gets the seat's token. `invite`: the host gets a one-time invite to pass on. `bot`: the service plays the seat.
   * @enum {string}
   */
  Kind: "token" | "invite" | "bot";
  /**
   * @description How well a bot plays.
   * @enum {string}
   */
  Level: "easy" | "normal" | "hard";
  /** @description Says who holds a seat. */
  Player: {
    /**
     * @description Any text of which something can be seen. Answers give it on one line, with no control characters or direction overrides, and at most four accents on a letter. Show it as text, never as markup.
     * @example Player 1
     */
    name: string | null;
    kind: Schemas["Kind"];
    /** @description False while the seat's invite is unused. */
    claimed: boolean;
    /** @description A bot moves for the seat until it returns. */
    away: boolean;
    /** @description Null for people. */
    level: Schemas["Level"] | null;
    /**
     * @description The app's own id for the person. Null for all but the host and the webhook.
     * @example user-17
     */
    ref: string | null;
    /**
     * @description The whole seconds left in the seat's bank, before any turn under way.
     * @example 240
     */
    bank_seconds: number | null;
  };
  /** @description Says who holds each seat. */
  Players: {
    north: Schemas["Player"];
    east: Schemas["Player"];
    south: Schemas["Player"];
    west: Schemas["Player"];
  };
  /**
   * @description What a game is waiting for.
   * @enum {string}
   */
  Phase: "awaiting_deal" | "playing" | "finished";
  /**
   * @description In clockwise order. Partners sit opposite.
   * @enum {string}
   */
  Seat: "north" | "east" | "south" | "west";
  /** @description Gives the score of the game. */
  GamePoints: {
    north_south: number;
    east_west: number;
  };
  /**
   * @description Two partners.
   * @enum {string}
   */
  Team: "north_south" | "east_west";
  /** @description Says how many cards each seat holds. */
  HandCounts: {
    north: number;
    east: number;
    south: number;
    west: number;
  };
  /** @description A seat played this card to a trick. */
  Play: {
    seat: Schemas["Seat"];
    /**
     * @description Rank and suit.
     * @example TH
     */
    card: Card;
    from_stock: boolean;
  };
  /** @description Lists the cards of a trick, in the order played. */
  Trick: {
    plays: Schemas["Play"][];
    /** @description Null until the fourth card. */
    winner: Schemas["Seat"] | null;
    /**
     * @description The card points in the trick so far.
     * @example 10
     */
    card_points: number;
    /** @description Empty until the fourth card. */
    effects: string[];
    /** @description Who takes the trick as it stands. Null while it is empty. */
    holder: Schemas["Seat"] | null;
  };
  /** @description Counts what a team has taken in a round. */
  Tally: {
    /**
     * @description Out of 120.
     * @example 21
     */
    card_points: number;
    /**
     * @description Out of 13.
     * @example 2
     */
    trick_count: number;
    /** @description The team has an early queen that no late king has cleaned. */
    dirty: boolean;
  };
  /** @description Counts what each team has taken in a round. */
  Tallies: {
    north_south: Schemas["Tally"];
    east_west: Schemas["Tally"];
  };
  /**
   * @description How a team lost a round, from mildest to worst.
   * @enum {string}
   */
  Loss: "honourable_loss" | "piss_game" | "lappi" | "kortiton_lappi" | "piss_lappi";
  /** @description Says how a round ended for a team. */
  TeamResult: {
    /**
     * @description Out of 120.
     * @example 21
     */
    card_points: number;
    /**
     * @description Out of 13.
     * @example 2
     */
    trick_count: number;
    /** @description The team has an early queen that no late king has cleaned. */
    dirty: boolean;
    loss: Schemas["Loss"] | null;
    game_points_earned: number;
  };
  /** @description Says how a round ended for each team. */
  TeamResults: {
    north_south: Schemas["TeamResult"];
    east_west: Schemas["TeamResult"];
  };
  /** @description Says who won a round, what that earned, and why. */
  Result: {
    /** @description Null if nobody won the round. */
    winner: Schemas["Team"] | null;
    /**
     * @description Why, in words that can be shown as they are.
     * @example Both teams took 60 card points, so the round is drawn.
     */
    explanation: string;
    teams: Schemas["TeamResults"];
    /**
     * @description Why, as a code: `majority`, `clean_minority`, `too_few_points` (clean against dirty, but the rules ask for 61), `draw` or `both_lost`. Later releases may add verdicts.
     * @example draw
     */
    verdict: string;
  };
  /**
   * @description Where a round's cards came from: a shuffle, the game's seed, or the host's choice.
   * @enum {string}
   */
  DealSource: "shuffled" | "seeded" | "chosen";
  /** @description Shows the latest round, which stays until the next deal. */
  Round: {
    /**
     * @description The barred card that the seat on turn has just turned up.
     * @example TH
     */
    turned_up: Card | null;
    /**
     * @description The cards left in the stock.
     * @example 24
     */
    stock_count: number;
    hand_counts: Schemas["HandCounts"];
    /** @description The trick in play. */
    trick: Schemas["Trick"];
    teams: Schemas["Tallies"];
    /**
     * @description Rounds count from 1.
     * @example 1
     */
    number: number;
    dealer: Schemas["Seat"];
    /** @description The host chose the order of the deck, or a `seed` did. */
    stacked: boolean;
    /** @description The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal. */
    seal: string;
    /** @description Null once the round or game is over. */
    turn: Schemas["Seat"] | null;
    /**
     * Format: date-time
     * @description When the bot moves for the seat on turn, whose bank is then used up. Null without a clock, in a pause, and while the game is `waiting`.
     */
    deadline: string | null;
    last_trick: Schemas["Trick"] | null;
    result: Schemas["Result"] | null;
    /** @description `chosen` if the host picked any card or move. Null if an old round does not say. */
    deal_source: Schemas["DealSource"] | null;
  };
  /** @description Holds what only this seat may see. */
  You: {
    seat: Schemas["Seat"];
    /**
     * @description Sorted by rank, then suit.
     * @example [
     *       "7D",
     *       "QS"
     *     ]
     */
    hand: Card[];
    /**
     * @description Empty unless it is this seat's turn, and in a pause.
     * @example [
     *       "7D",
     *       "QS",
     *       "stock"
     *     ]
     */
    legal_moves: (Card | "stock")[];
  };
  /** @description The back end's own text, such as its users' ids, for the host and the webhook. */
  Metadata: {
    [key: string]: string;
  };
  /**
   * @description How a game ended: played out, resigned, or ended by the host in one of four ways.
   * @enum {string}
   */
  Ending: "played" | "resigned" | "time" | "no_show" | "forfeit" | "void";
  /** @description Shows a game as the bearer of a token may see it. */
  Game: {
    /**
     * @description Later releases may add rulesets.
     * @example ristiklappi
     */
    ruleset: string;
    rules: Schemas["Rules"];
    /**
     * @description Null without a clock.
     * @example 30
     */
    turn_seconds: number | null;
    auto_deal: boolean;
    players: Schemas["Players"];
    /**
     * @description It grants nothing without a token.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    id: string;
    /**
     * @description The `seq` of the latest event.
     * @example 17
     */
    version: number;
    phase: Schemas["Phase"];
    /**
     * Format: date-time
     * @description A change renews it, until there is a rematch. It is never before the clock stops.
     */
    expires_at: string;
    /** @description Null once the game is finished. */
    next_dealer: Schemas["Seat"] | null;
    game_points: Schemas["GamePoints"];
    /** @description Null until the finish, and if the host named nobody. */
    winner: Schemas["Team"] | null;
    resigned_by: Schemas["Team"] | null;
    /**
     * @description The rematch, where the same tokens work.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    rematch_id: string | null;
    /** @description Null before the first deal. */
    round: Schemas["Round"] | null;
    /** @description Null for all but seats. */
    you: Schemas["You"] | null;
    /** @description Null for all but the host. */
    metadata: Schemas["Metadata"] | null;
    /**
     * @description The types of event that go to the webhook.
     * @example []
     */
    notify: string[];
    /**
     * @description Which of `deal`, `resign` and `rematch` a seat may do.
     * @example [
     *       "resign"
     *     ]
     */
    seats_may: string[];
    /**
     * @description After so many clock moves in a row a seat is away. Null if never.
     * @example 2
     */
    away_after: number | null;
    /** @description A seat may not ask for a hint, or leave its seat to a bot. */
    unaided: boolean;
    /**
     * @description The game of which this one is the rematch, if any.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    rematch_of: string | null;
    /**
     * @description Send it as `cursor` for the events that follow. Do not take it apart.
     * @example 17-9f3a1c07
     */
    cursor: string;
    /** @description Null until the game is finished. */
    ending: Schemas["Ending"] | null;
    /** @description The host has stopped the clock, the bots and all play. */
    paused: boolean;
    /** @description The ending that the host has called for after this round, if any. */
    last_round: Schemas["Ending"] | null;
    /**
     * @description Each seat's reserve at the start. Null if none.
     * @example 300
     */
    bank_seconds: number | null;
    /** @description The game was restored in mid-round. Its clock and its bots stand still until a play, a claim, a return or a resume. */
    waiting: boolean;
    /**
     * Format: date-time
     * @description When the game was last restored from a backup. Null if never.
     */
    restored_at: string | null;
  };
  /**
   * @description Holds the tokens of the host, the spectators and each seat of the kind `token`.
   *
   *     Other seats are absent.
   */
  Tokens: {
    north?: string;
    east?: string;
    south?: string;
    west?: string;
    /**
     * @description Runs the table, but sees no hand.
     * @example rk_…
     */
    host: string;
    /**
     * @description Sees the public view.
     * @example rk_…
     */
    spectator: string;
  };
  /** @description Holds a one-time invite for each seat of the kind `invite`. Other seats are absent. */
  Invites: {
    north?: string;
    east?: string;
    south?: string;
    west?: string;
  };
  /** @description Holds a new game and its secrets. Only a retry of the create shows them again. */
  CreatedGame: {
    game: Schemas["Game"];
    tokens: Schemas["Tokens"];
    invites: Schemas["Invites"];
  };
  /** @description Names one thing to change in a request. A fault has a `pointer` or a `parameter`. */
  Fault: {
    detail: string;
    /**
     * @description A JSON Pointer into the body.
     * @example #/move
     */
    pointer: string | null;
    /** @description A name in the path, query or headers. */
    parameter: string | null;
    /**
     * @description `required`, `unknown_field`, `wrong_type`, `out_of_range`, `unknown_value`, `wrong_format` or `repeated`. Later releases may add codes.
     * @example required
     */
    code: string;
  };
  /** @description Describes an error, as RFC 9457 lays it out. */
  Problem: {
    /** @description The code as a URI. */
    type: string;
    title: string;
    status: number;
    /** @description Stable, for programs. Later releases may add codes. */
    code: ErrorCode;
    /** @description The cause, for people. */
    detail: string;
    /** @description With `invalid_request`. */
    errors: Schemas["Fault"][] | null;
    /** @description With `stale_version`: the game's version now. */
    version: number | null;
    /** @description In a position: the play at fault, from 0. */
    play_index: number | null;
    /** @description In a record or a sheet: the round at fault, from 1. */
    round: number | null;
    /** @description In a deal, or in a record's round: the move at fault, from 0. */
    move_index: number | null;
    /**
     * @description With `impossible_cards`: which mistake. Later releases may add causes.
     * @example already_played
     */
    cause: string | null;
    /**
     * @description The card, rank, seat or team that the `cause` concerns, if any.
     * @example TH
     */
    card: Card | null;
    /** @description The card, rank, seat or team that the `cause` concerns, if any. */
    rank: string | null;
    /** @description The card, rank, seat or team that the `cause` concerns, if any. */
    seat: Schemas["Seat"] | null;
    /** @description The card, rank, seat or team that the `cause` concerns, if any. */
    team: Schemas["Team"] | null;
  };
  /**
   * @description The rulesets that a request may name.
   * @enum {string}
   */
  RulesetName: "ristiklappi" | "ristiklappi_six_card" | "ristikontra" | "ristiklappi_strict";
  /** @description Sets the game points that each kind of loss pays. Those left out keep the ruleset's. */
  PayoutOverrides: {
    honourable_loss?: number | null;
    piss_game?: number | null;
    lappi?: number | null;
    kortiton_lappi?: number | null;
    piss_lappi?: number | null;
  };
  /** @description Sets the options that differ from the ruleset's. */
  RuleOverrides: {
    /**
     * @description The size to which hands are drawn back.
     * @example 5
     */
    refill_to?: number | null;
    /** @description Who may play from the stock. */
    stock_play?: Schemas["StockPlay"] | null;
    /** @description Early queens dirty a team and late kings clean it. */
    cleaning?: boolean | null;
    /** @description A king in a queen's trick does not clean. */
    queen_voids_king?: boolean | null;
    /** @description No rank may lead four tricks in a row. */
    lead_limit?: boolean | null;
    /** @description A clean team beats a dirty one with under 61. */
    minority_wins?: boolean | null;
    payouts?: Schemas["PayoutOverrides"] | null;
    /**
     * @description Extra game points for taking all 120.
     * @example 0
     */
    sweep_bonus?: number | null;
    /**
     * @description The game points that win the game.
     * @example 7
     */
    target?: number | null;
  };
  /** @description Sets the score to start from. Each team's must be below the target, and is 0 if left out. */
  StartingPoints: {
    north_south?: number | null;
    east_west?: number | null;
  };
  /** @description Says who takes a seat. `kind` is `token` if left out. */
  NewPlayer: {
    /** @description Only for a bot. `normal` if left out. */
    level?: Schemas["Level"] | null;
    /**
     * @description Your own id for the person. Only the host and the webhook see it.
     * @example user-17
     */
    ref?: string | null;
    /**
     * @description Any text of which something can be seen. Answers give it on one line, with no control characters or direction overrides, and at most four accents on a letter. Show it as text, never as markup.
     * @example Player 1
     */
    name?: string | null;
    kind?: Schemas["Kind"] | null;
  };
  /** @description Says who takes each seat. A seat that is left out has the kind `token`. */
  NewPlayers: {
    north?: Schemas["NewPlayer"] | null;
    east?: Schemas["NewPlayer"] | null;
    south?: Schemas["NewPlayer"] | null;
    west?: Schemas["NewPlayer"] | null;
  };
  /**
   * @description The `type` of an event.
   * @enum {string}
   */
  EventType:
    | "game_created"
    | "seat_changed"
    | "round_dealt"
    | "turn_started"
    | "card_played"
    | "card_turned_up"
    | "trick_won"
    | "round_finished"
    | "game_finished"
    | "rematch_created"
    | "game_paused"
    | "game_resumed"
    | "last_round_called";
  /**
   * @description What a seat may do beside playing.
   * @enum {string}
   */
  Right: "deal" | "resign" | "rematch";
  /**
   * @description Says how a game is set up.
   * @example {
   *       "first_dealer": "east",
   *       "players": {
   *         "north": {
   *           "kind": "bot"
   *         },
   *         "east": {
   *           "kind": "bot"
   *         },
   *         "west": {
   *           "kind": "bot"
   *         }
   *       }
   *     }
   */
  NewGame: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    game_points?: Schemas["StartingPoints"] | null;
    /** @description Random if left out. */
    first_dealer?: Schemas["Seat"] | null;
    players?: Schemas["NewPlayers"] | null;
    /** @description After this long the bot makes the move. The operator may allow less. */
    turn_seconds?: number | null;
    /** @description Deal the next round when one ends. If no person moved in it, the deal waits until a player returns. */
    auto_deal?: boolean | null;
    /** @description For tests and duplicate deals. It fixes the first dealer and every deck, rematches' too, in every release. Rounds show as `stacked`. With `unaided` it needs 16 characters or more. */
    seed?: string | null;
    metadata?: Schemas["Metadata"] | null;
    /** @description The types of event to send to the webhook. */
    notify?: Schemas["EventType"][] | null;
    /** @description Which of `deal`, `resign` and `rematch` a seat may do. If left out, all three, but not `rematch` in a game with `notify`. */
    seats_may?: Schemas["Right"][] | null;
    /** @description With `turn_seconds`: after so many clock moves in a row, a seat is away. */
    away_after?: number | null;
    /** @description Refuse a seat hints, and leaving its seat to a bot. */
    unaided?: boolean | null;
    /** @description With `turn_seconds`: each seat's reserve for the game. Time past `turn_seconds` comes out of it, and the clock moves only when it is gone. The operator may allow less. */
    bank_seconds?: number | null;
  };
  /** @description Counts a seat's moves by who made them. Moves that came with a deal are left out. */
  MoveCounts: {
    player: number;
    clock: number;
    /** @description These include the moves made while the player was away. */
    bot: number;
  };
  /** @description Says who held a seat for a time. A claim, an absence or a new token starts no new row. */
  Holder: {
    seat: Schemas["Seat"];
    /**
     * @description The app's own id for the person. Null for all but the host and the webhook.
     * @example user-17
     */
    ref: string | null;
    kind: Schemas["Kind"];
    moves: Schemas["MoveCounts"];
    /** @description False for an invitee who never came. */
    claimed: boolean;
    /**
     * @description How often the host gave them a new token or invite.
     * @example 0
     */
    tokens_replaced: number;
  };
  /** @description Sums up a game as its host sees it. */
  ListedGame: {
    /** @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95 */
    id: string;
    /** Format: date-time */
    created_at: string;
    phase: Schemas["Phase"];
    paused: boolean;
    players: Schemas["Players"];
    game_points: Schemas["GamePoints"];
    /** @description Null until the finish, and if the host named nobody. */
    winner: Schemas["Team"] | null;
    /** @description Null until the game is finished. */
    ending: Schemas["Ending"] | null;
    /**
     * Format: date-time
     * @description The time of its `game_finished`, if any.
     */
    finished_at: string | null;
    /** @description The lineup of its `game_finished`, if any. */
    lineup: Schemas["Holder"][] | null;
    metadata: Schemas["Metadata"];
    /**
     * @description The game of which this one is the rematch, if any.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    rematch_of: string | null;
    /** @description Messages of the game still wait for the webhook. */
    undelivered: boolean;
    /** @description The game was restored in mid-round. Its clock and its bots stand still until a play, a claim, a return or a resume. */
    waiting: boolean;
    /**
     * Format: date-time
     * @description When the game was last restored from a backup. Null if never.
     */
    restored_at: string | null;
  };
  /** @description Holds a page of an app's games, newest first. */
  GameList: {
    /** @description A filter may leave a page short before the end. */
    games: Schemas["ListedGame"][];
    /** @description Send it as `cursor` for the next page. Null on the last one. */
    next_cursor: string | null;
  };
  /** @description The game was created. This is the first event of every game. */
  GameCreated: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "game_created";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    /**
     * @description Later releases may add rulesets.
     * @example ristiklappi
     */
    ruleset: string;
    rules: Schemas["Rules"];
    /**
     * @description Null without a clock.
     * @example 30
     */
    turn_seconds: number | null;
    auto_deal: boolean;
    players: Schemas["Players"];
    first_dealer: Schemas["Seat"];
    /**
     * @description Which of `deal`, `resign` and `rematch` a seat may do.
     * @example [
     *       "resign"
     *     ]
     */
    seats_may: string[];
    /**
     * @description After so many clock moves in a row a seat is away. Null if never.
     * @example 2
     */
    away_after: number | null;
    /** @description A seat may not ask for a hint, or leave its seat to a bot. */
    unaided: boolean;
    /** @description The score that the game starts from. */
    game_points: Schemas["GamePoints"];
    /**
     * @description Each seat's reserve at the start. Null if none.
     * @example 300
     */
    bank_seconds: number | null;
  };
  /**
   * @description Who caused an event.
   * @enum {string}
   */
  By: "player" | "bot" | "clock" | "host";
  /** @description A seat was claimed, handed over or left, went away or returned, or got a new token. */
  SeatChanged: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "seat_changed";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    seat: Schemas["Seat"];
    player: Schemas["Player"];
    /** @description `host`, `player` or `clock`. */
    by: Schemas["By"];
    /** @description The player is the same, but the host has the seat's new token or invite. */
    token_replaced: boolean;
  };
  /** @description Each seat got six cards. A seat is shown its own `hand`. */
  RoundDealt: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "round_dealt";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    /**
     * @description Rounds count from 1.
     * @example 1
     */
    number: number;
    dealer: Schemas["Seat"];
    /** @description The host chose the order of the deck, or a `seed` did. */
    stacked: boolean;
    /** @description The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal. */
    seal: string;
    /** @description Null for all but seats. */
    hand: Card[] | null;
    hand_counts: Schemas["HandCounts"];
    stock_count: number;
  };
  /**
   * @description A seat's turn began, even a bot's, or its moves or deadline changed.
   *
   *     The turn is yours if the event has `legal_moves`.
   */
  TurnStarted: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "turn_started";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    seat: Schemas["Seat"];
    /**
     * Format: date-time
     * @description When the bot moves for the seat on turn, whose bank is then used up. Null without a clock, in a pause, and while the game is `waiting`.
     */
    deadline: string | null;
    /**
     * @description Null except for the seat concerned.
     * @example [
     *       "7D",
     *       "QS",
     *       "stock"
     *     ]
     */
    legal_moves: (Card | "stock")[] | null;
  };
  /** @description A card joined the trick. */
  CardPlayed: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "card_played";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    seat: Schemas["Seat"];
    /**
     * @description Rank and suit.
     * @example TH
     */
    card: Card;
    from_stock: boolean;
    /** @description `player`, `bot`, `clock`, or `host` for a move that came with the deal. */
    by: Schemas["By"];
    /** @description Who takes the trick as it now stands. Null in an old event that was stored without it. */
    holder: Schemas["Seat"] | null;
    /**
     * @description The trick's card points so far. Null in an old event that was stored without it.
     * @example 10
     */
    trick_points: number | null;
  };
  /** @description The stock gave a barred card. It joins the seat's hand, and the seat plays another. */
  CardTurnedUp: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "card_turned_up";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    seat: Schemas["Seat"];
    /**
     * @description Rank and suit.
     * @example TH
     */
    card: Card;
    /**
     * @description The rule. Later releases may add codes.
     * @example fourth_king
     */
    code: string;
    /** @description `player`, `bot`, `clock`, or `host` for a move that came with the deal. */
    by: Schemas["By"];
  };
  /** @description A seat drew a card from the stock. */
  Draw: {
    seat: Schemas["Seat"];
    /**
     * @description Null except for the seat concerned.
     * @example TH
     */
    card: Card | null;
  };
  /** @description A trick was gathered, and hands were refilled. */
  TrickWon: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "trick_won";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    seat: Schemas["Seat"];
    card_points: number;
    /** @description The teams' takings, with this trick counted. */
    teams: Schemas["Tallies"];
    /** @description The draws, in the order that they were made. */
    draws: Schemas["Draw"][];
    stock_count: number;
    /** @description Null in an old event that was stored without it. */
    effects: string[] | null;
  };
  /** @description The round was awarded. Show `result.explanation`. `deck` and `salt` open its seal. */
  RoundFinished: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "round_finished";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    number: number;
    result: Schemas["Result"];
    game_points: Schemas["GamePoints"];
    deck: Card[];
    salt: string;
  };
  /** @description A team reached the target or resigned, or the host ended the game. It may have no winner. */
  GameFinished: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "game_finished";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    /** @description Null if the host ended the game with no winner. */
    winner: Schemas["Team"] | null;
    resigned_by: Schemas["Team"] | null;
    game_points: Schemas["GamePoints"];
    /** @description Who ended it: `player` or `host`. Null if the game was played out. Null in an old event that was stored without it. */
    by: Schemas["By"] | null;
    ending: Schemas["Ending"];
    /** @description Each seat's holders, from its first to its last. */
    lineup: Schemas["Holder"][];
  };
  /** @description Play goes on in a new game. */
  RematchCreated: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "rematch_created";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    /**
     * @description The new game, where the same tokens work.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    rematch_id: string;
  };
  /** @description The host stopped the clock and the bots. Nobody can play or deal. */
  GamePaused: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "game_paused";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
  };
  /** @description The pause is over. If a round is in play, a `turn_started` follows. */
  GameResumed: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "game_resumed";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
  };
  /** @description The game ends after the round in play, and the score then decides it. */
  LastRoundCalled: {
    /**
     * @description discriminator enum property added by openapi-typescript
     * @enum {string}
     */
    type: "last_round_called";
    /**
     * @description Counts from 1 with no gaps, alike for every role.
     * @example 17
     */
    seq: number;
    /** Format: date-time */
    at: string;
    ending: Schemas["Ending"];
  };
  /** @description An event tells of one change to a game. Ignore a `type` that you do not know. */
  Event:
    | Schemas["GameCreated"]
    | Schemas["SeatChanged"]
    | Schemas["RoundDealt"]
    | Schemas["TurnStarted"]
    | Schemas["CardPlayed"]
    | Schemas["CardTurnedUp"]
    | Schemas["TrickWon"]
    | Schemas["RoundFinished"]
    | Schemas["GameFinished"]
    | Schemas["RematchCreated"]
    | Schemas["GamePaused"]
    | Schemas["GameResumed"]
    | Schemas["LastRoundCalled"];
  /** @description Holds the game as it is now, and the events that the request caused. */
  Outcome: {
    game: Schemas["Game"];
    events: Schemas["Event"][];
  };
  /**
   * @description Names the team that gives up.
   * @example {
   *       "team": "north_south"
   *     }
   */
  ResignationRequest: {
    /** @description Refuse with `stale_version` at any other version. */
    expected_version?: number | null;
    /** @description The host must give it. A seat may give only its own. */
    team?: Schemas["Team"] | null;
  };
  /**
   * @description A rematch has no options.
   * @example {}
   */
  RematchRequest: Record<string, never>;
  /** @description Names cards that these seats are dealt. The rest of each hand is shuffled. */
  ChosenHands: {
    /** @description In any order. */
    north?: (Card | CardAsTyped)[] | null;
    /** @description In any order. */
    east?: (Card | CardAsTyped)[] | null;
    /** @description In any order. */
    south?: (Card | CardAsTyped)[] | null;
    /** @description In any order. */
    west?: (Card | CardAsTyped)[] | null;
  };
  /**
   * @description Asks for a deal. Only the host may choose its cards or moves, which makes it `stacked`.
   * @example {}
   */
  DealRequest: {
    /** @description Refuse with `stale_version` at any other version. */
    expected_version?: number | null;
    /** @description Top card first. Only the host may give it, and the round shows as `stacked`. An empty list is no deck. */
    deck?: (Card | CardAsTyped)[] | null;
    hands?: Schemas["ChosenHands"] | null;
    /** @description The top cards of the stock, in order. What this and `hands` leave open is shuffled, by the game's `seed` if it has one. */
    stock?: (Card | CardAsTyped)[] | null;
    /** @description Made at once and in order, whoever holds the seats. If one is illegal, nothing is dealt. */
    moves?: (Card | CardAsTyped | "stock")[] | null;
  };
  /** @description Names a move, and the refusal that it would get. */
  RefusedMove: {
    /**
     * @description A card, or `stock`.
     * @example TH
     */
    move: Card | "stock";
    /**
     * @description The rule. Later releases may add codes.
     * @example fourth_king
     */
    code: string;
    /**
     * @description Can be shown as it is.
     * @example Three kings have been played, so the last must wait until the stock is empty.
     */
    detail: string;
  };
  /** @description Lists the legal and the refused moves. Both are empty unless the seat may move now. */
  LegalMoves: {
    /**
     * @description The `seq` of the latest event.
     * @example 17
     */
    version: number;
    turn: Schemas["Seat"] | null;
    /**
     * @description Each can be posted as it is.
     * @example [
     *       "7D",
     *       "QS",
     *       "stock"
     *     ]
     */
    legal_moves: (Card | "stock")[];
    /** @description The rest of the hand, and `stock`. */
    refused: Schemas["RefusedMove"][];
  };
  /**
   * @description Makes one move.
   * @example {
   *       "move": "stock"
   *     }
   */
  PlayRequest: {
    /** @description Refuse with `stale_version` if a card has been dealt, played or turned up since this version. A change of seat or deadline does not spoil it. A game with a clock requires it. */
    expected_version?: number | null;
    /**
     * @description Stock, or a card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and a suit (S H D C).
     * @example stock
     */
    move: Card | CardAsTyped | "stock";
  };
  /**
   * @description Shows a round's finished tricks and, once it or the game is over, what its seal hid.
   *
   *     Only the host sees the deck of a duplicate deal that was not played out.
   */
  RoundReport: {
    /**
     * @description Rounds count from 1.
     * @example 1
     */
    number: number;
    dealer: Schemas["Seat"];
    /** @description The host chose the order of the deck, or a `seed` did. */
    stacked: boolean;
    /** @description The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal. */
    seal: string;
    tricks: Schemas["Trick"][];
    result: Schemas["Result"] | null;
    /** @description Top card first. */
    deck: Card[] | null;
    salt: string | null;
    /** @description `chosen` if the host picked any card or move. Null if an old round does not say. */
    deal_source: Schemas["DealSource"] | null;
  };
  /** @description Gives the score, and the result of each finished round. */
  Awards: {
    finished: boolean;
    /** @description Null until the finish, and if the host named nobody. */
    winner: Schemas["Team"] | null;
    resigned_by: Schemas["Team"] | null;
    game_points: Schemas["GamePoints"];
    rounds: Schemas["Result"][];
    /** @description Null until the game is finished. */
    ending: Schemas["Ending"] | null;
  };
  /** @description Records one round. A `stock` that turned up a barred card is followed by that seat's card. */
  RecordedRound: {
    /** @description Top card first. */
    deck: Card[];
    moves: (Card | "stock")[];
    /** @description The hex SHA-256 of `salt + ":" + ",".join(deck)`, published at the deal. */
    seal: string;
    /** @description With the deck, it gives the seal. */
    salt: string;
    /** @description The host chose the order of the deck, or a `seed` did. */
    stacked: boolean;
    /** @description `chosen` if the host picked any card or move. Null if an old round does not say. */
    deal_source: Schemas["DealSource"] | null;
  };
  /** @description Records the finished rounds of a game. A record can be posted as it is for a ruling. */
  Record: {
    /**
     * @description The version of this layout.
     * @example 1
     */
    format: number;
    /**
     * @description Later releases may add rulesets.
     * @example ristiklappi
     */
    ruleset: string;
    rules: Schemas["Rules"];
    first_dealer: Schemas["Seat"];
    rounds: Schemas["RecordedRound"][];
    resigned_by: Schemas["Team"] | null;
    /** @description The score that the game started from. */
    game_points: Schemas["GamePoints"];
    /** @description Null until the game is finished. */
    ending: Schemas["Ending"] | null;
    /** @description Null until the finish, and if the host named nobody. */
    winner: Schemas["Team"] | null;
  };
  /** @description Holds the game as it is now, and a page of its log. */
  EventPage: {
    game: Schemas["Game"];
    events: Schemas["Event"][];
    /** @description The log goes on after this page. */
    has_more: boolean;
    /**
     * @description Send it as `cursor` for the events that follow. Do not take it apart.
     * @example 17-9f3a1c07
     */
    cursor: string;
  };
  /** @description Holds the outcome of a claim as the seat sees it, and the seat's token. */
  ClaimedSeat: {
    game: Schemas["Game"];
    events: Schemas["Event"][];
    /**
     * @description The seat's token.
     * @example rk_…
     */
    token: string;
  };
  /**
   * @description Claims a seat. A name here replaces the one that the invite was made with.
   * @example {
   *       "name": "Player 2"
   *     }
   */
  ClaimRequest: {
    /**
     * @description Any text of which something can be seen. Answers give it on one line, with no control characters or direction overrides, and at most four accents on a letter. Show it as text, never as markup.
     * @example Player 1
     */
    name?: string | null;
  };
  /**
   * @description Holds the outcome of a handover, and the seat's new secret if it has one.
   *
   *     The host gets the host's view, with `metadata`. A player who has left the seat gets the public
   *     view, with no hand.
   */
  HandedOverSeat: {
    game: Schemas["Game"];
    events: Schemas["Event"][];
    /**
     * @description The seat's new token, for the kind `token`.
     * @example rk_…
     */
    token: string | null;
    /**
     * @description The seat's new invite, for the kind `invite`.
     * @example rk_…
     */
    invite: string | null;
  };
  /**
   * @description Says who takes the seat next. Only the host may give a `name`, a `ref` or a `level`.
   * @example {
   *       "kind": "bot"
   *     }
   */
  HandoverRequest: {
    /** @description Refuse with `stale_version` at any other version. */
    expected_version?: number | null;
    /** @description Only for a bot. `normal` if left out. */
    level?: Schemas["Level"] | null;
    /**
     * @description Your own id for the person. Only the host and the webhook see it.
     * @example user-17
     */
    ref?: string | null;
    kind: Schemas["Kind"];
    /**
     * @description Any text of which something can be seen. Answers give it on one line, with no control characters or direction overrides, and at most four accents on a letter. Show it as text, never as markup.
     * @example Player 1
     */
    name?: string | null;
  };
  /**
   * @description A return has no options.
   * @example {}
   */
  ReturnRequest: Record<string, never>;
  /**
   * @description Asks for a pause, or for its end.
   * @example {}
   */
  PauseRequest: {
    /** @description Refuse with `stale_version` at any other version. */
    expected_version?: number | null;
  };
  /**
   * @description Why the host ends a game: time is up, a no-show, a forfeit, or it is void.
   * @enum {string}
   */
  HostEnding: "time" | "no_show" | "forfeit" | "void";
  /**
   * @description Says how the host ends the game.
   * @example {
   *       "ending": "no_show",
   *       "winner": "north_south"
   *     }
   */
  FinishRequest: {
    /** @description Refuse with `stale_version` at any other version. */
    expected_version?: number | null;
    ending: Schemas["HostEnding"];
    /** @description With `no_show` or `forfeit`, nobody wins if it is left out. With `time` the score decides, and this can only confirm that or break a tie. A `void` game has none. */
    winner?: Schemas["Team"] | null;
    /** @description Only with `time`: let any round in play be finished first. A tie has no winner. */
    after_round?: boolean | null;
  };
  /** @description Holds the host's view of the game, and the new token or invite. */
  ReplacedToken: {
    game: Schemas["Game"];
    events: Schemas["Event"][];
    /**
     * @description The new token. The old one no longer works.
     * @example rk_…
     */
    token: string | null;
    /**
     * @description An unclaimed seat gets this, and no token.
     * @example rk_…
     */
    invite: string | null;
  };
  /**
   * @description A seat, the host or the spectators.
   * @enum {string}
   */
  TokenRole: "north" | "east" | "south" | "west" | "host" | "spectator";
  /** @description Rates one legal move. */
  RatedMove: {
    /**
     * @description A card, or `stock`.
     * @example TH
     */
    move: Card | "stock";
    /**
     * Format: double
     * @description The chance, from 0 to 1, that the seat's team wins the round after the move, if all four then play as `hard`. It is judged only from what the seat can see, and is 0 or 1 only when certain.
     * @example 0.54
     */
    win_chance: number;
    /**
     * Format: double
     * @description The chance that the opponents win the round, judged as `win_chance` is. What the two leave of 1 is the chance that nobody wins.
     * @example 0.31
     */
    loss_chance: number;
    /**
     * Format: double
     * @description What the move costs against the best, in points from 0 to 100. It is half of the fall in `win_chance` minus `loss_chance`.
     * @example 3.5
     */
    cost: number;
    /**
     * @description `best`, `as_good`, `inaccuracy` or `mistake`. Cards of one rank share a grade. Later releases may add grades.
     * @example as_good
     */
    grade: string;
    /**
     * @description Codes for what the move does, the weightiest first. Each is true by the rules, from what the seat can see. Later releases may add codes.
     * @example [
     *       "takes_trick",
     *       "wins_points"
     *     ]
     */
    facts: string[];
    /**
     * @description Codes for what the best move does better than this one, the weightiest first. For the best move, they compare it with the best `inaccuracy` or `mistake`, and if there is none, with the next best of another rank. Empty if nothing that can be counted tells the two apart. Later releases may add codes.
     * @example [
     *       "likelier_trick"
     *     ]
     */
    contrasts: string[];
    /**
     * @description Two sentences to the player of the move. The first says what the move does, and the second how it compares.
     * @example Your ace matches and takes 32 points. With the two of clubs, the opponents would take the trick.
     */
    reason: string;
  };
  /** @description Says what the seat on turn should play. */
  Hint: {
    /**
     * @description The first of `moves`, and what `hard` would play.
     * @example TH
     */
    move: Card | "stock";
    /** @description Every legal move, best first. */
    moves: Schemas["RatedMove"][];
    /**
     * @description `won`, `lost` (the opponents win) or `no_winner`, when the seat can tell that no play by anybody changes which. Otherwise null.
     * @example won
     */
    decided: string | null;
    /**
     * @description The field to show on every move, with its name. It is `win_chance` if that bears the advice out, or else `loss_chance` if that does, or else `cost`. Null if no move has a cost.
     * @example win_chance
     */
    figure: string | null;
    /**
     * @description The `seq` of the latest event.
     * @example 17
     */
    version: number;
  };
  /**
   * @description Gives each team's chance of winning the round, judged from all four hands.
   *
   *     Some rounds have no winner, so the two need not add up to 1.
   */
  Chances: {
    /**
     * Format: double
     * @description From 0 to 1.
     * @example 0.58
     */
    north_south: number;
    /**
     * Format: double
     * @description From 0 to 1.
     * @example 0.33
     */
    east_west: number;
  };
  /** @description Lists every seat's cards. */
  Hands: {
    north: Card[];
    east: Card[];
    south: Card[];
    west: Card[];
  };
  /** @description Shows one move, with all the cards open. */
  ReviewStep: {
    seat: Schemas["Seat"];
    /** @description Who made the move. Null if the log does not say. */
    by: Schemas["By"] | null;
    /**
     * @description A card, or `stock`.
     * @example TH
     */
    move: Card | "stock";
    /**
     * @description The card played, or turned up if it is not in `trick`.
     * @example TH
     */
    card: Card;
    /**
     * @description The rule that sent a turned-up card to the hand. Null if the card was played. Later releases may add codes.
     * @example fourth_king
     */
    barred_by: string | null;
    /** @description The hands before the move. */
    hands: Schemas["Hands"];
    /**
     * @description The cards in the stock before the move.
     * @example 28
     */
    stock_count: number;
    /**
     * @description The number of `trick`, from 1 to 13.
     * @example 1
     */
    trick_number: number;
    /** @description The trick after the move. */
    trick: Schemas["Trick"];
    /** @description The teams' takings after the move. */
    teams: Schemas["Tallies"];
    /** @description The chances after the move. After a round's last card they are its result. */
    chances: Schemas["Chances"];
    /**
     * Format: double
     * @description The chance, from 0 to 1, that the seat's team wins the round after the move, if all four then play as `hard`. It is judged only from what the seat can see, and is 0 or 1 only when certain.
     * @example 0.54
     */
    win_chance: number;
    /**
     * Format: double
     * @description The chance that the opponents win the round, judged as `win_chance` is. What the two leave of 1 is the chance that nobody wins.
     * @example 0.31
     */
    loss_chance: number;
    /**
     * Format: double
     * @description What the move costs against the best, in points from 0 to 100. It is half of the fall in `win_chance` minus `loss_chance`.
     * @example 3.5
     */
    cost: number;
    /**
     * @description The chance that shows what the move cost: `win_chance` or `loss_chance`. Compare it with its `best_` twin. Null if the move cost nothing.
     * @example win_chance
     */
    figure: string | null;
    /**
     * @description `best`, `as_good`, `inaccuracy` or `mistake`. Cards of one rank share a grade. Later releases may add grades.
     * @example as_good
     */
    grade: string;
    /**
     * @description Codes for what the move does, the weightiest first. Each is true by the rules, from what the seat can see. Later releases may add codes.
     * @example [
     *       "takes_trick",
     *       "wins_points"
     *     ]
     */
    facts: string[];
    /**
     * @description Codes for what the best move does better than this one, the weightiest first. For the best move, they compare it with the best `inaccuracy` or `mistake`, and if there is none, with the next best of another rank. Empty if nothing that can be counted tells the two apart. Later releases may add codes.
     * @example [
     *       "likelier_trick"
     *     ]
     */
    contrasts: string[];
    /**
     * @description The hint's two sentences, in the past tense. They speak to the player of the move.
     * @example Your ace matched and took 32 points. With the two of clubs, the opponents would have taken the trick.
     */
    reason: string;
    /**
     * @description What `hard` would have played.
     * @example TH
     */
    best_move: Card | "stock";
    /**
     * Format: double
     * @description The chance, from 0 to 1, that the seat's team wins the round after the move, if all four then play as `hard`. It is judged only from what the seat can see, and is 0 or 1 only when certain.
     * @example 0.54
     */
    best_win_chance: number;
    /**
     * Format: double
     * @description The chance that the opponents win the round, judged as `win_chance` is. What the two leave of 1 is the chance that nobody wins.
     * @example 0.31
     */
    best_loss_chance: number;
    /**
     * @description The hint's two sentences, in the past tense. They speak to the player of the move.
     * @example Your ace matched and took 32 points. With the two of clubs, the opponents would have taken the trick.
     */
    best_reason: string;
  };
  /** @description Goes through a round that is over, move by move. */
  Review: {
    /**
     * @description Rounds count from 1.
     * @example 1
     */
    number: number;
    /** @description The chances at the deal. Null if no move was made. */
    opening_chances: Schemas["Chances"] | null;
    steps: Schemas["ReviewStep"][];
    /**
     * @description The numbers of up to three tricks that moved `chances` most, in order.
     * @example [
     *       4,
     *       9
     *     ]
     */
    turning_points: number[];
  };
  /** @description Holds the signed result of a game. */
  Certificate: {
    /** @description A compact JWS, signed with ES256. Its header has a `kid`. */
    certificate: string;
  };
  /** @description Holds a public key as a JWK (RFC 7517). */
  PublicKey: {
    kty: string;
    crv: string;
    x: string;
    y: string;
    /** @description The key's thumbprint (RFC 7638). */
    kid: string;
    alg: string;
    use: string;
  };
  /** @description Holds the keys that verify this service's certificates, retired ones too. */
  PublicKeys: {
    keys: Schemas["PublicKey"][];
  };
  /** @description A ruleset is a named set of options. */
  Ruleset: {
    /**
     * @description Later releases may add rulesets.
     * @example ristiklappi
     */
    name: string;
    description: string;
    rules: Schemas["Rules"];
  };
  /** @description Lists the rulesets that a game or a ruling may name. */
  Rulesets: {
    rulesets: Schemas["Ruleset"][];
  };
  /** @description Says which card wins a trick, and what the trick is worth. */
  TrickRuling: {
    /**
     * @description The card that holds the trick, counted from 0.
     * @example 3
     */
    winning_index: number;
    /**
     * @description The card points of the cards given.
     * @example 18
     */
    card_points: number;
  };
  /**
   * @description Who wins this trick, or holds it so far?
   * @example {
   *       "cards": [
   *         "K",
   *         "3",
   *         "10",
   *         "K"
   *       ]
   *     }
   */
  TrickQuestion: {
    /** @description In the order played. */
    cards: (Card | CardAsTyped | Rank)[];
  };
  /** @description Shows how a round stands after the given plays. */
  PositionRuling: {
    /**
     * @description The barred card that the seat on turn has just turned up.
     * @example TH
     */
    turned_up: Card | null;
    /**
     * @description The cards left in the stock.
     * @example 24
     */
    stock_count: number;
    hand_counts: Schemas["HandCounts"];
    /** @description The trick in play. */
    trick: Schemas["Trick"];
    teams: Schemas["Tallies"];
    /** @description Null once the round is over. */
    turn: Schemas["Seat"] | null;
    /** @description The finished tricks. */
    tricks: Schemas["Trick"][];
    /**
     * @description Null without `hand`.
     * @example [
     *       "7D",
     *       "QS",
     *       "stock"
     *     ]
     */
    legal_moves: (Card | "stock")[] | null;
    /** @description Null without `hand`. */
    refused: Schemas["RefusedMove"][] | null;
    result: Schemas["Result"] | null;
  };
  /**
   * @description Names one play.
   *
   *     A barred card with `from_stock` was turned up, and comes again when played.
   */
  PlayedCard: {
    /**
     * @description A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and a suit (S H D C).
     * @example TH
     */
    card: Card | CardAsTyped;
    from_stock?: boolean | null;
  };
  /**
   * @description How does the round stand after these plays, and what may be played?
   * @example {
   *       "dealer": "west",
   *       "plays": [
   *         {
   *           "card": "7H"
   *         }
   *       ],
   *       "hand": [
   *         "AS",
   *         "7D",
   *         "9C",
   *         "TH",
   *         "QS",
   *         "KD"
   *       ]
   *     }
   */
  PositionQuestion: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    dealer: Schemas["Seat"];
    plays: Schemas["PlayedCard"][];
    /** @description The hand of the seat to play. */
    hand?: (Card | CardAsTyped)[] | null;
  };
  /** @description Says what to play in a position. */
  HintRuling: {
    /**
     * @description The first of `moves`, and what `hard` would play.
     * @example TH
     */
    move: Card | "stock";
    /** @description Every legal move, best first. */
    moves: Schemas["RatedMove"][];
    /**
     * @description `won`, `lost` (the opponents win) or `no_winner`, when the seat can tell that no play by anybody changes which. Otherwise null.
     * @example won
     */
    decided: string | null;
    /**
     * @description The field to show on every move, with its name. It is `win_chance` if that bears the advice out, or else `loss_chance` if that does, or else `cost`. Null if no move has a cost.
     * @example win_chance
     */
    figure: string | null;
  };
  /**
   * @description What should the seat to play do with this hand?
   * @example {
   *       "dealer": "west",
   *       "plays": [
   *         {
   *           "card": "7H"
   *         }
   *       ],
   *       "hand": [
   *         "AS",
   *         "7D",
   *         "9C",
   *         "TH",
   *         "QS",
   *         "KD"
   *       ]
   *     }
   */
  HintQuestion: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    dealer: Schemas["Seat"];
    plays: Schemas["PlayedCard"][];
    /** @description The hand of the seat to play. */
    hand: (Card | CardAsTyped)[];
  };
  /**
   * @description Lists a team's takings.
   *
   *     One team may leave out `cards` and `trick_count`: it took the rest.
   */
  Pile: {
    /** @description Those worth nothing may be left out. */
    cards?: (Card | CardAsTyped | Rank)[] | null;
    trick_count?: number | null;
    /** @description At the end of the round. False if left out. */
    dirty?: boolean | null;
  };
  /** @description Lists what each team took. */
  Piles: {
    north_south?: Schemas["Pile"] | null;
    east_west?: Schemas["Pile"] | null;
  };
  /**
   * @description Who wins this round?
   * @example {
   *       "teams": {
   *         "north_south": {
   *           "cards": [
   *             "A",
   *             "A",
   *             "10",
   *             "K",
   *             "J"
   *           ],
   *           "trick_count": 4
   *         },
   *         "east_west": {
   *           "dirty": true
   *         }
   *       }
   *     }
   */
  AwardQuestion: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    teams: Schemas["Piles"];
  };
  /** @description Says how a round of a sheet ended for a team. */
  SheetTeam: {
    /**
     * @description Out of 120.
     * @example 74
     */
    card_points: number;
    dirty: boolean;
    loss: Schemas["Loss"] | null;
    game_points_earned: number;
  };
  /** @description Says how a round of a sheet ended for each team. */
  SheetTeams: {
    north_south: Schemas["SheetTeam"];
    east_west: Schemas["SheetTeam"];
  };
  /** @description Gives the award of a round, and the score after it. */
  SheetRound: {
    /** @description Null if nobody won the round. */
    winner: Schemas["Team"] | null;
    /**
     * @description Why, as a code: `majority`, `clean_minority`, `too_few_points` (clean against dirty, but the rules ask for 61), `draw` or `both_lost`. Later releases may add verdicts.
     * @example draw
     */
    verdict: string;
    /**
     * @description Why, in words that can be shown as they are.
     * @example Both teams took 60 card points, so the round is drawn.
     */
    explanation: string;
    teams: Schemas["SheetTeams"];
    game_points: Schemas["GamePoints"];
  };
  /** @description Gives every round's award, and the score of the game. */
  Sheet: {
    rounds: Schemas["SheetRound"][];
    game_points: Schemas["GamePoints"];
    /** @description Null until a team has reached the target. */
    winner: Schemas["Team"] | null;
  };
  /** @description Gives what a team has counted after a round. One team's figures are enough. */
  Count: {
    card_points?: number | null;
    /** @description Needed only if a team has 0 card points. */
    trick_count?: number | null;
    /** @description At the end of the round. False if left out. */
    dirty?: boolean | null;
  };
  /** @description Gives the counts of one round of a score sheet. */
  Counts: {
    north_south?: Schemas["Count"] | null;
    east_west?: Schemas["Count"] | null;
  };
  /**
   * @description What is the score after these rounds?
   * @example {
   *       "rounds": [
   *         {
   *           "north_south": {
   *             "card_points": 74
   *           }
   *         },
   *         {
   *           "north_south": {
   *             "card_points": 97,
   *             "dirty": true
   *           }
   *         },
   *         {
   *           "east_west": {
   *             "card_points": 0,
   *             "trick_count": 0
   *           }
   *         }
   *       ]
   *     }
   */
  SheetQuestion: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    game_points?: Schemas["StartingPoints"] | null;
    rounds: Schemas["Counts"][];
  };
  /** @description Gives the deck and all the moves of a round. */
  RoundToReplay: {
    /** @description Top card first. */
    deck: (Card | CardAsTyped)[];
    moves: (Card | CardAsTyped | "stock")[];
    /** @description If it is given, `salt` and `deck` must open it. */
    seal?: string | null;
    salt?: string | null;
    /** @description It is not checked, as a seal does not cover it. */
    stacked?: boolean | null;
    /** @description Nor is this checked. */
    deal_source?: Schemas["DealSource"] | null;
  };
  /**
   * @description Was this game played by the rules, and who won it?
   * @example {
   *       "format": 1,
   *       "first_dealer": "west",
   *       "rounds": []
   *     }
   */
  RecordQuestion: {
    /** @description `ristiklappi` if left out. */
    ruleset?: Schemas["RulesetName"] | null;
    rules?: Schemas["RuleOverrides"] | null;
    game_points?: Schemas["StartingPoints"] | null;
    format: number;
    first_dealer: Schemas["Seat"];
    rounds: Schemas["RoundToReplay"][];
    resigned_by?: Schemas["Team"] | null;
    /** @description `played` and `resigned` are checked. */
    ending?: Schemas["Ending"] | null;
    /** @description It is checked, unless the host ended the game. */
    winner?: Schemas["Team"] | null;
  };
  /** @description All is well. */
  Health: {
    /**
     * @description Always `ok`.
     * @example ok
     */
    status: string;
  };
  /** @description Holds an event, and names the game that it belongs to. */
  WebhookData: {
    /** @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95 */
    game_id: string;
    metadata: Schemas["Metadata"];
    /** @description The event as the host sees it, in English. */
    event: Schemas["Event"];
    /**
     * @description The game of which this one is the rematch, if any.
     * @example 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
     */
    rematch_of: string | null;
    /**
     * Format: date-time
     * @description When the game was last restored from a backup. Null if never.
     */
    restored_at: string | null;
  };
  /** @description Tells of one event whose type is in its game's `notify`. */
  WebhookMessage: {
    /**
     * @description The type of the event.
     * @example turn_started
     */
    type: string;
    /**
     * Format: date-time
     * @description When the event happened.
     */
    timestamp: string;
    data: Schemas["WebhookData"];
  };
}

export type Routes =
  | {
      method: "POST";
      path: ["", "v1", "games"];
      body: Schemas["NewGame"];
      answer: Schemas["CreatedGame"];
    }
  | { method: "GET"; path: ["", "v1", "games"]; body: undefined; answer: Schemas["GameList"] }
  | { method: "GET"; path: ["", "v1", "games", string]; body: undefined; answer: Schemas["Game"] }
  | { method: "DELETE"; path: ["", "v1", "games", string]; body: undefined; answer: null }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "resignation"];
      body: Schemas["ResignationRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "rematch"];
      body: Schemas["RematchRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "rounds"];
      body: Schemas["DealRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "legal-moves"];
      body: undefined;
      answer: Schemas["LegalMoves"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "plays"];
      body: Schemas["PlayRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "rounds", `${number}`];
      body: undefined;
      answer: Schemas["RoundReport"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "awards"];
      body: undefined;
      answer: Schemas["Awards"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "record"];
      body: undefined;
      answer: Schemas["Record"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "events"];
      body: undefined;
      answer: Schemas["EventPage"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "seats", Schemas["Seat"], "claim"];
      body: Schemas["ClaimRequest"];
      answer: Schemas["ClaimedSeat"];
    }
  | {
      method: "PUT";
      path: ["", "v1", "games", string, "seats", Schemas["Seat"]];
      body: Schemas["HandoverRequest"];
      answer: Schemas["HandedOverSeat"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "seats", Schemas["Seat"], "return"];
      body: Schemas["ReturnRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "pause"];
      body: Schemas["PauseRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "resume"];
      body: Schemas["PauseRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "POST";
      path: ["", "v1", "games", string, "finish"];
      body: Schemas["FinishRequest"];
      answer: Schemas["Outcome"];
    }
  | {
      method: "PUT";
      path: ["", "v1", "games", string, "tokens", Schemas["TokenRole"]];
      body: undefined;
      answer: Schemas["ReplacedToken"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "hint"];
      body: undefined;
      answer: Schemas["Hint"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "rounds", `${number}`, "review"];
      body: undefined;
      answer: Schemas["Review"];
    }
  | {
      method: "GET";
      path: ["", "v1", "games", string, "certificate"];
      body: undefined;
      answer: Schemas["Certificate"];
    }
  | {
      method: "GET";
      path: ["", ".well-known", "jwks.json"];
      body: undefined;
      answer: Schemas["PublicKeys"];
    }
  | { method: "GET"; path: ["", "v1", "rulesets"]; body: undefined; answer: Schemas["Rulesets"] }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "trick"];
      body: Schemas["TrickQuestion"];
      answer: Schemas["TrickRuling"];
    }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "position"];
      body: Schemas["PositionQuestion"];
      answer: Schemas["PositionRuling"];
    }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "hint"];
      body: Schemas["HintQuestion"];
      answer: Schemas["HintRuling"];
    }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "award"];
      body: Schemas["AwardQuestion"];
      answer: Schemas["Result"];
    }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "sheet"];
      body: Schemas["SheetQuestion"];
      answer: Schemas["Sheet"];
    }
  | {
      method: "POST";
      path: ["", "v1", "rulings", "record"];
      body: Schemas["RecordQuestion"];
      answer: Schemas["Awards"];
    }
  | { method: "GET"; path: ["", "healthz"]; body: undefined; answer: Schemas["Health"] }
  | { method: "GET"; path: ["", "readyz"]; body: undefined; answer: Schemas["Health"] }
  | { method: "GET"; path: ["", "docs"]; body: undefined; answer: string };

export type View = Schemas["Game"];
export type GameEvent = Schemas["Event"];
export type Seat = Schemas["Seat"];
export type Move = Card | "stock";
export type Method = Routes["method"];

type WithoutQuery<P> = P extends `${infer Start}?${string}` ? Start : P;
type Segments<P> = P extends `${infer First}/${infer Rest}` ? [First, ...Segments<Rest>] : [P];
type Matching<R, M, S> = R extends { method: M; path: infer Pattern }
  ? S extends Pattern
    ? R
    : never
  : never;

/** The route that a method and a path lead to. Nothing is known of a path that is just a string. */
export type Route<M, P> = string extends P
  ? { body: unknown; answer: unknown }
  : Matching<Routes, M, Segments<WithoutQuery<P>>>;
/** The whole path of a game's route. */
export type GamePath<P> = string extends P
  ? string
  : P extends "" | `/${string}` | `?${string}`
    ? `/v1/games/id${P}`
    : never;
/** The path as it was given, if it leads to a route. */
export type Path<M, P, Given = P> = [Route<M, P>] extends [never] ? "/no-such-route" : Given;
export type BodyOf<M, P> = Route<M, P>["body"];
export type Answer<M, P> = Route<M, P>["answer"];
/** Returns a version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newKey(): string;
/**
 * Waits, and throws as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void>;
/** Says why the referee would not do something. Branch on `code`, and show `message`. */
export class Refusal extends Error {
  /** @param {Partial<Schemas["Problem"]> & { code: ErrorCode }} problem */
  constructor(
    problem: Partial<Schemas["Problem"]> & {
      code: ErrorCode;
    },
  );
  /** @type {ErrorCode} */
  code: ErrorCode;
  status: number | undefined;
  /** @type {Partial<Schemas["Problem"]>} */
  problem: Partial<Schemas["Problem"]>;
}
/** Reaches one service. */
export class Referee {
  /**
   * @param {string | URL} [url] In a page it may be a path. By default it is the service that this
   *   module came from.
   * @param {object} [options]
   * @param {string} [options.apiKey] It goes with every call that has no token.
   * @param {string} [options.language] The language of the text for players, such as `fi`.
   * @param {(isUp: boolean, cause?: Error) => void} [options.onConnection] Is told when the
   *   connection is lost, with the error that the last try met, and when it is back.
   */
  constructor(
    url?: string | URL,
    {
      apiKey,
      language,
      onConnection,
    }?: {
      apiKey?: string | undefined;
      language?: string | undefined;
      onConnection?: ((isUp: boolean, cause?: Error) => void) | undefined;
    },
  );
  url: string;
  apiKey: string | undefined;
  language: string | undefined;
  /** Returns the time by the server's clock, which deadlines go by, in milliseconds. */
  now(): number;
  /**
   * Creates a game. Store the tokens that come with it.
   * @param {Schemas["NewGame"]} [body]
   * @param {Retrying} [options]
   * @returns {Promise<Schemas["CreatedGame"]>}
   */
  create(body?: Schemas["NewGame"], options?: Retrying): Promise<Schemas["CreatedGame"]>;
  /**
   * Returns a game as the bearer of a token has it. Nothing is sent yet.
   * @param {string} id
   * @param {string} [token] Without one, the app whose `apiKey` was given is the host.
   */
  join(id: string, token?: string): Game;
  /**
   * Claims a seat with its invite, and joins the game. Store the `token` of what this returns.
   * @param {string} id
   * @param {Seat} seat
   * @param {string} invite
   * @param {Schemas["ClaimRequest"] & Retrying} [options]
   */
  claim(
    id: string,
    seat: Seat,
    invite: string,
    { name, ...options }?: Schemas["ClaimRequest"] & Retrying,
  ): Promise<
    Game & {
      token: string;
    }
  >;
  /**
   * Returns the answer of any route, or throws a `Refusal`. It tries until it knows which.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {Path<M, P>} path
   * @param {Request<BodyOf<M, P>>} [request]
   * @returns {Promise<Answer<M, P>>}
   */
  call<M extends Method, P extends string>(
    method: M,
    path: Path<M, P>,
    request?: Request<BodyOf<M, P>>,
  ): Promise<Answer<M, P>>;
}
/** Follows one game and makes its moves, with one token. `Referee.join` makes it. */
export class Game {
  private constructor();
  /**
   * The latest view, or null before the first. It is the same object until the game changes.
   * @type {View | null}
   */
  view: View | null;
  id: string;
  token: string | undefined;
  /**
   * Hands the listener the view, and then each later view with its events, through any break.
   * @param {Listener} listener
   * @param {(error: Error) => void} [onError] Gets what the listener throws. It also gets a
   *   `Refusal` if the token is revoked or the game is gone, and that ends the subscription.
   * @returns {() => void} This ends the subscription.
   */
  subscribe(listener: Listener, onError?: (error: Error) => void): () => void;
  /**
   * Does what `subscribe` does, as a promise. It ends at the signal. It throws what the listener
   * throws, and a `Refusal` if the token is revoked or the game is gone.
   * @param {Listener} listener
   * @param {Following} [options]
   * @returns {Promise<void>}
   */
  follow(listener: Listener, options?: Following): Promise<void>;
  /** Hands the view over again, as is needed after a change of the referee's `language`. */
  refresh(): void;
  /**
   * Makes one move, or throws a `Refusal`. The move counts only for the turn that was seen.
   * @param {Move} move
   * @param {number} [version] The version that the player saw. By default it is the last view's.
   * @param {Retrying} [options]
   */
  play(move: Move, version?: number, options?: Retrying): Promise<void>;
  /**
   * @param {Schemas["DealRequest"]} [body]
   * @param {Retrying} [options]
   */
  deal(body?: Schemas["DealRequest"], options?: Retrying): Promise<void>;
  /**
   * @param {Schemas["ResignationRequest"]} [body]
   * @param {Retrying} [options]
   */
  resign(body?: Schemas["ResignationRequest"], options?: Retrying): Promise<void>;
  /**
   * Ends the seat's absence.
   * @param {Seat} seat
   * @param {Retrying} [options]
   */
  comeBack(seat: Seat, options?: Retrying): Promise<void>;
  /**
   * Returns the rematch, which is made if there is none yet.
   * @param {Retrying} [options]
   * @returns {Promise<Game>}
   */
  rematch(options?: Retrying): Promise<Game>;
  /**
   * Calls any route of this game, such as `GET /hint`.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {Path<M, GamePath<P>, P>} path
   * @param {Request<BodyOf<M, GamePath<P>>>} [request]
   * @returns {Promise<Answer<M, GamePath<P>>>}
   */
  call<M extends Method, P extends string>(
    method: M,
    path: Path<M, GamePath<P>, P>,
    request?: Request<BodyOf<M, GamePath<P>>>,
  ): Promise<Answer<M, GamePath<P>>>;
}
export type Retrying = {
  /**
   * The idempotency key. Give one only to repeat a request after a reload.
   */
  key?: string | undefined;
  /**
   * This ends the call. The request may still have been made.
   */
  signal?: AbortSignal | undefined;
};
export type Request<Body = unknown> = Retrying & {
  token?: string;
  body?: Body;
  headers?: Record<string, string>;
};
export type Listener = (view: View, events: GameEvent[], isRewound: boolean) => unknown;
export type Following = {
  /**
   * This also ends the game's calls, unless others follow it too.
   */
  signal?: AbortSignal | undefined;
  /**
   * Go on from this view, which is not handed over again.
   */
  from?: View | undefined;
  /**
   * A stream is replaced after three times this many silent seconds.
   */
  heartbeat?: number | undefined;
  /**
   * While this is false, the game is polled instead.
   */
  mayStream?: (() => boolean) | undefined;
};
export {};
