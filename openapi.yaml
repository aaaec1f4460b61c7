info:
  description: 'Referees Ristiklappi, a Finnish card game for two teams of two, so
    that a front end needs no rule.


    To make a first move on `/docs`, with **Try it out** and **Execute**:


    1. `POST /v1/games`, as the example is: you sit South among three bots. The page
    then authorizes with `tokens.south`. Copy `game.id`.

    2. `POST /v1/games/{id}/rounds` deals. The answer has your `legal_moves`.

    3. `POST /v1/games/{id}/plays` with one of them. Only a seat''s token can play,
    not the host''s.


    For every route:


    - Version 1 only grows. Ignore fields, event types and codes that you do not know.

    - A `required` field of an answer is null where it does not apply. Others, such
    as a bot''s entry in `tokens`, are then absent. In a request, null stands for
    a field or a body left out, and an unknown field is refused. An empty parameter
    or header counts as left out.

    - A card is a rank (`A 2-9 T J Q K`) and a suit (`S H D C`), such as `TH`. A move
    is a card or `stock`.

    - Indexes count from 0 and rounds from 1. Times are RFC 3339, in UTC.

    - Every error is a `Problem` with a stable `code`, and has no effect. Only after
    a 500 or 503 is a write''s outcome unknown: retry it with the same `Idempotency-Key`.

    - Checks run in this order: a token is present, the request''s form, the game
    exists, the token and its role, a replayed key, `expected_version`, the game''s
    state, the rules.

    - Text for players is in English or Finnish, by `?lang=` or else `Accept-Language`.

    - A body may be up to 256 KiB, or 1 MiB if it is a game''s record. A whole number
    in a URL or a header may be written as `1` or `1.0`.

    - With `Accept-Encoding: gzip`, answers of 500 bytes or more come compressed.
    Errors, and answers that may carry a token or an invite, never do.


    The document is served at `/openapi.yaml` and `/openapi.json`. Generate clients
    from `/openapi-3.0.json`.

    '
  title: Ristiklappi referee
  version: 1.4.0
servers:
- url: /
tags:
- name: games
  description: A game from its creation to its end.
- name: rounds
  description: Dealing and playing, and what has come of it.
- name: events
  description: 'Every change to a game, in order. A client can draw each view and
    keep no state. If it follows the

    events instead, this is what it does with each:


    | event | what to do |

    | --- | --- |

    | `game_created`, `seat_changed` | show the players, and offer a return if you
    are `away` |

    | `round_dealt` | show your `hand` |

    | `turn_started` | if it has `legal_moves`, the turn is yours. `GET legal-moves`
    says why other cards are barred |

    | `card_played` | move the card to the trick, and show its `holder` and `trick_points`
    |

    | `card_turned_up` | show the barred card, and add it to that seat''s hand. A
    new `turn_started` follows |

    | `trick_won` | gather the trick, tell of its `effects`, and add the `draws` to
    the hands |

    | `round_finished` | show `result.explanation`, and offer a deal |

    | `game_paused`, `game_resumed` | show the pause, and stop the clock |

    | `last_round_called` | say that the game ends after this round |

    | `game_finished` | show the `ending` and the `winner`, which may be null, and
    offer a rematch |

    | `rematch_created` | go to the new game |


    A trick''s `effects` are `dirtied` and `cleaned`, for a change in the winning
    team''s state, and

    `king_voided`, when a king would have cleaned it but a queen led.


    After taking over a seat, start from the view, as a handover does not repeat `turn_started`.
    The first

    deal is never automatic. With `auto_deal` each later one follows at once, unless
    no person moved in the

    last round, or an invite is unclaimed. The deal then comes when a player returns
    or claims the seat.

    '
- name: seats
  description: Who holds a seat.
- name: hosting
  description: What the host can call in a match.
- name: advice
  description: "Hints and reviews.\n\n`decided` is `won`, `lost` or `no_winner` once
    no play by anybody changes the outcome. The last two tricks\nare searched in full.
    Before them the bot only counts cards, so it may notice a certainty late. It also\nforgets
    who holds a barred card that was turned up.\n\n`figure` names the number to show
    on each card.\n\n| `figure` | when | the best move has |\n| --- | --- | --- |\n|
    `win_chance` | it bears the advice out, as it mostly does | the highest |\n| `loss_chance`
    | the choice is mainly about stopping the opponents | the lowest |\n| `cost` |
    neither chance bears the advice out alone, which is rare | 0 |\n| null | no move
    has a cost, so show no number | |\n\nIn a review:\n\n- A step has the hint that
    the seat could have had, for its own move and, in the `best_` fields, for the\n
    \ best. The reasons are in the past tense, and speak to that seat.\n- `figure`
    names the chance that the move made worse. Show it beside its `best_` twin.\n-
    `by` tells a player's own moves from those of a `bot`, the `clock` or the `host`.\n-
    `chances` is the line to draw. It gives each team's chance after the move, from
    all four hands but\n  not the order of the stock. It starts from the review's
    `opening_chances`. A bad move can be lucky, so\n  the line may rise after one.\n-
    `turning_points` lists up to three tricks that moved `chances` most, in the order
    of play. Apart from the\n  widest, each moved them by 10 points or more.\n- `barred_by`
    names the rule if the stock turned up a barred card. That card was not played.\n\n`facts`
    say what one move does. Each is true however the unseen cards lie. Later releases
    may add codes\nto either table.\n\n| `facts` | meaning |\n| --- | --- |\n| `already_won`,
    `already_lost`, `already_no_winner` | the round was `decided` before the move
    |\n| `wins_round`, `loses_round` | the move makes the team's win sure, or ends
    its last chance of one |\n| `dirties_us`, `dirties_them`, `cleans_us`, `cleans_them`
    | that team is sure to take the trick, whose queen dirties it or whose king cleans
    it |\n| `may_dirty_us`, `may_dirty_them`, `may_clean_us`, `may_clean_them` | the
    same, if that team keeps the trick that it holds for now |\n| `spends_king` |
    the card is a king that cannot clean in this trick, while the team is dirty or
    may become so |\n| `takes_trick`, `partner_takes`, `opponents_take` | who is sure
    to take the trick |\n| `holds_trick`, `partner_holds`, `opponents_hold` | who
    holds it for now, while a matching card is unseen |\n| `wins_points` | the team
    is sure to get the trick's card points |\n| `gives_points`, `risks_points` | the
    card's own points go to the opponents, or into a trick that is still open |\n|
    `keeps_king` | a king stays in the hand, while the team is dirty or holds a trick
    that dirties it |\n| `plays_blind` | the move is the stock |\n\n`contrasts` say
    what the best move does better than this one. For the best move itself, they compare
    it\nwith the best `inaccuracy` or `mistake`. If there is none, they compare it
    with the next best of another\nrank. \"Likelier\" means by 5 points or more, if
    every seat matches when it can.\n\n| `contrasts`, the weightiest first | the best
    move |\n| --- | --- |\n| `secures_win` | makes the team's win sure |\n| `avoids_loss`
    | avoids the other move's sure loss |\n| `keeps_win_open` | keeps a chance of
    winning that the other gives up |\n| `denies_win` | makes sure that the opponents
    do not win |\n| `ends_better` | does better over the layouts of the last two tricks
    |\n| `spares_us_a_queen` | is less likely to dirty the team |\n| `cleans_us` |
    is likelier to clean the team |\n| `denies_them_a_king` | is less likely to clean
    the opponents |\n| `likelier_trick` | is likelier to win the team the trick |\n|
    `gives_fewer_points` | gives less to a trick that is likely theirs |\n| `feeds_our_trick`
    | gives more to a trick that is likely ours |\n| `gives_them_a_queen` | is likelier
    to dirty the opponents |\n| `wins_the_lead` | takes a trick that the partner would
    take, and so leads |\n| `leads_passed_rank` | leads a rank that an opponent has
    failed to match |\n| `keeps_king` | keeps a king that may clean later |\n| `keeps_dear_card`
    | keeps an ace or a ten that can still match |\n| `keeps_likelier_match` | keeps
    a rank of which more cards are unseen |\n| `keeps_every_rank` | plays from a pair,
    and keeps a single card |\n| `keeps_safer_lead` | keeps a rank that fewer unseen
    cards can match |\n| `avoids_blind_card` | is from the hand, where the stock might
    turn up an ace or a ten |\n"
- name: certificates
  description: Results that anybody can check.
- name: rulings
  description: 'Questions that need no stored game and no token.


    Cards that no real round could give are refused with `impossible_cards`. The error''s
    `cause` names

    the mistake, and other fields say where it is.


    | `cause` | other fields | the mistake |

    | --- | --- | --- |

    | `duplicate_card` | `card` | the card is given twice |

    | `too_many_of_rank` | `rank` | more than four cards of the rank are given |

    | `already_played` | `card` | the card is played or held after it has been played
    |

    | `held_by_another_seat` | `card`, `seat` | that other seat turned the card up,
    and so holds it |

    | `turned_up_card_missing` | `card`, `seat` | the seat turned the card up, but
    its hand lacks it |

    | `only_turned_up_cards` | `card`, `seat` | the seat holds only cards that it
    turned up, and this is not one of them |

    | `wrong_hand_size` | `seat` | the seat would hold another number of cards after
    these plays |

    | `no_cards_given` | | neither team''s cards are given |

    | `point_cards_missing` | | the two teams'' cards do not make 120 card points
    |

    | `no_trick_count` | | neither team''s trick count is given |

    | `wrong_trick_total` | | the two trick counts do not make 13 |

    | `too_many_cards` | `team` | the team has more cards than its tricks can hold
    |

    | `dirty_without_queen` | `team` | the team is dirty, but took no queen |

    | `dirty_without_cleaning` | `team` | the team is dirty, but the rules have `cleaning`
    off |

    | `no_points_given` | | in a sheet, neither team''s card points are given |

    | `wrong_point_total` | | in a sheet, the two teams'' card points do not make
    120 |

    | `impossible_total` | `team` | no cards make the team''s total, which is 1, 119
    or over 120 |

    | `no_room_for_queen` | `team` | the team is dirty, but its total cannot include
    a queen |

    | `trick_count_needed` | `team` | the team has 0 points, and no trick count is
    given |

    | `too_few_tricks` | `team` | the team''s tricks cannot hold enough cards to make
    its total |


    Three more causes come only from the Python API. `not_a_card` is for text that
    names no card,

    `wrong_deck_size` for a deck that is not 52 cards, and `no_room` for more chosen
    cards than a hand

    or the stock can hold.

    '
- name: health
  description: For whoever runs the service.
- name: pages
  description: What a browser opens.
webhooks:
  event:
    post:
      operationId: receive_event
      tags:
      - events
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: Names one event, and is the same for each try.
        schema:
          type: string
        example: cc31885f8ea8ffc4990e07e15da99792_127-9f3a1c07
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was sent, in Unix seconds.
        schema:
          type: string
        example: '1798200000'
      - name: webhook-signature
        in: header
        required: true
        description: One for each of the app's secrets, with spaces between them.
        schema:
          type: string
        example: v1,QHRlMSZ3vxkFoTfpTYV0cS0nWUzyJXGeAeAt1hBmXh4=
      summary: An event of a game with `notify`
      description: Sent to the app's URL, at least once and in order within a game,
        and signed as the Standard Webhooks specification says. It is tried until
        the game expires, even if the game is deleted.
      responses:
        2XX:
          description: Within 10 s, this acknowledges the message.
        4XX:
          description: As after any other answer, it is sent again later.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookMessage'
            example:
              type: game_finished
              timestamp: '2026-12-25T12:01:03Z'
              data:
                game_id: cc31885f8ea8ffc4990e07e15da99792
                metadata:
                  south: user 17
                event:
                  type: game_finished
                  seq: 136
                  at: '2026-12-25T12:01:03Z'
                  winner: north_south
                  resigned_by: east_west
                  game_points:
                    north_south: 0
                    east_west: 0
                  by: host
                  ending: resigned
                  lineup:
                  - seat: north
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 13
                    claimed: true
                    tokens_replaced: 0
                  - seat: north
                    ref: null
                    kind: invite
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: false
                    tokens_replaced: 0
                  - seat: east
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 13
                    claimed: true
                    tokens_replaced: 0
                  - seat: south
                    ref: null
                    kind: token
                    moves:
                      player: 13
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: west
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 13
                    claimed: true
                    tokens_replaced: 0
                rematch_of: null
                restored_at: null
paths:
  /v1/games:
    post:
      operationId: create_game
      tags:
      - games
      summary: Create a game
      description: 'Keep the tokens and invites: the service stores only their digests.
        No card is dealt until a client asks for the first deal.'
      security:
      - {}
      - apiKey: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: A random (version 4) UUID. A retry with it and the same API key
          gets the same tokens, until the game has been changed.
        required: false
        schema:
          type: string
          pattern: ^[0-9A-Fa-f]{8}-[0-9A-Fa-f]{4}-4[0-9A-Fa-f]{3}-[89abAB][0-9A-Fa-f]{3}-[0-9A-Fa-f]{12}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              first_dealer: east
              players:
                north:
                  kind: bot
                east:
                  kind: bot
                west:
                  kind: bot
      responses:
        '201':
          description: Holds a new game and its secrets. Only a retry of the create
            shows them again.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedGame'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 1
                  phase: awaiting_deal
                  expires_at: '2027-01-24T12:00:03Z'
                  next_dealer: east
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round: null
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 1-2a710f26
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                tokens:
                  south: rk_rKkj5VhNpdEvocM6ATgKsZs_pmnkaAXX
                  host: rk_5y2nsH8w2tOdyVI3U3qAQypCPx26GmGE
                  spectator: rk_eono5LxpvJx0xEG3-yiNLkcHz685jHqB
                invites: {}
          links:
            get_game:
              operationId: get_game
              parameters:
                id: $response.body#/game/id
            deal:
              operationId: deal
              parameters:
                id: $response.body#/game/id
            list_events:
              operationId: list_events
              parameters:
                id: $response.body#/game/id
            claim_seat:
              operationId: claim_seat
              parameters:
                id: $response.body#/game/id
            hand_over_seat:
              operationId: hand_over_seat
              parameters:
                id: $response.body#/game/id
            resign:
              operationId: resign
              parameters:
                id: $response.body#/game/id
            delete_game:
              operationId: delete_game
              parameters:
                id: $response.body#/game/id
            finish:
              operationId: finish
              parameters:
                id: $response.body#/game/id
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401_2'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`webhooks_off`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                webhooks_off:
                  $ref: '#/components/examples/webhooks_off'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
    get:
      operationId: list_games
      tags:
      - games
      summary: List an app's games
      description: Send a named app's key. Its games come newest first, rematches
        included. A page looks at up to 500 games, so if few of them match a filter
        it may be short or empty. Go on until `next_cursor` is null. An unknown parameter
        is refused.
      security:
      - apiKey: []
      parameters:
      - name: phase
        in: query
        description: Only games in this phase.
        required: false
        schema:
          $ref: '#/components/schemas/Phase'
      - name: limit
        in: query
        description: The most games to answer with.
        required: false
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
          pattern: ^[0-9]{13}-[0-9a-f]{32}$
      - name: ref
        in: query
        description: Only games in which this person has held a seat.
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
      responses:
        '200':
          description: Holds a page of an app's games, newest first.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
              example:
                games:
                - id: cc31885f8ea8ffc4990e07e15da99792
                  created_at: '2026-12-25T12:00:03Z'
                  phase: finished
                  paused: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: user-17
                      bank_seconds: 300
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: north_south
                  ending: no_show
                  finished_at: '2026-12-25T12:00:18Z'
                  lineup:
                  - seat: north
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: east
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: south
                    ref: user-17
                    kind: token
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 1
                  - seat: west
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  metadata: {}
                  rematch_of: null
                  undelivered: false
                  waiting: false
                  restored_at: null
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401_2'
        '403':
          $ref: '#/components/responses/Problem403'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/{id}:
    get:
      operationId: get_game
      tags:
      - games
      summary: View a game
      description: Every role sees the public view. A seat also sees its own hand
        and legal moves, in `you`.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Shows a game as the bearer of a token may see it.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                ruleset: ristiklappi
                rules:
                  refill_to: 5
                  stock_play: lead
                  cleaning: true
                  queen_voids_king: true
                  lead_limit: true
                  minority_wins: false
                  payouts:
                    honourable_loss: 1
                    piss_game: 1
                    lappi: 1
                    kortiton_lappi: 1
                    piss_lappi: 1
                  sweep_bonus: 0
                  target: 7
                turn_seconds: null
                auto_deal: false
                players:
                  north:
                    name: null
                    kind: bot
                    claimed: true
                    away: false
                    level: normal
                    ref: null
                    bank_seconds: null
                  east:
                    name: null
                    kind: bot
                    claimed: true
                    away: false
                    level: normal
                    ref: null
                    bank_seconds: null
                  south:
                    name: null
                    kind: token
                    claimed: true
                    away: false
                    level: null
                    ref: null
                    bank_seconds: null
                  west:
                    name: null
                    kind: bot
                    claimed: true
                    away: false
                    level: normal
                    ref: null
                    bank_seconds: null
                id: cc31885f8ea8ffc4990e07e15da99792
                version: 16
                phase: playing
                expires_at: '2027-01-24T12:00:09Z'
                next_dealer: south
                game_points:
                  north_south: 0
                  east_west: 0
                winner: null
                resigned_by: null
                rematch_id: null
                round:
                  turned_up: null
                  stock_count: 27
                  hand_counts:
                    north: 4
                    east: 4
                    south: 6
                    west: 5
                  trick:
                    plays:
                    - seat: north
                      card: 7H
                      from_stock: false
                    - seat: east
                      card: 7C
                      from_stock: false
                    winner: null
                    card_points: 0
                    effects: []
                    holder: east
                  teams:
                    north_south:
                      card_points: 36
                      trick_count: 1
                      dirty: true
                    east_west:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                  number: 1
                  dealer: east
                  stacked: true
                  seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                  turn: south
                  deadline: null
                  last_trick:
                    plays:
                    - seat: south
                      card: AH
                      from_stock: true
                    - seat: west
                      card: AS
                      from_stock: false
                    - seat: north
                      card: AC
                      from_stock: false
                    - seat: east
                      card: QD
                      from_stock: false
                    winner: north
                    card_points: 36
                    effects:
                    - dirtied
                    holder: north
                  result: null
                  deal_source: seeded
                you:
                  seat: south
                  hand:
                  - 3D
                  - 4D
                  - 5H
                  - 8S
                  - TC
                  - JC
                  legal_moves:
                  - 3D
                  - 4D
                  - 5H
                  - 8S
                  - TC
                  - JC
                metadata: null
                notify: []
                seats_may:
                - deal
                - resign
                - rematch
                away_after: null
                unaided: false
                rematch_of: null
                cursor: 16-45ccef42
                ending: null
                paused: false
                last_round: null
                bank_seconds: null
                waiting: false
                restored_at: null
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
    delete:
      operationId: delete_game
      tags:
      - games
      summary: Delete a game
      description: Only the host may delete it. Open streams close. A rematch is a
        game of its own, and stays.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '204':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/{id}/resignation:
    post:
      operationId: resign
      tags:
      - games
      summary: Resign for a team
      description: The other team wins, and game points stand. A round in play gets
        no result, and is left out of the awards and the record.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResignationRequest'
            example:
              team: north_south
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: Player 2
                      kind: invite
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 131
                  phase: finished
                  expires_at: '2027-01-24T12:01:00Z'
                  next_dealer: null
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: east_west
                  resigned_by: north_south
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 5
                      east: 5
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: west
                        card: KS
                        from_stock: false
                      - seat: north
                        card: QC
                        from_stock: false
                      - seat: east
                        card: AC
                        from_stock: false
                      winner: null
                      card_points: 18
                      effects: []
                      holder: west
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 2
                    dealer: south
                    stacked: true
                    seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                    turn: null
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you:
                    seat: south
                    hand:
                    - AS
                    - 2H
                    - 3C
                    - 5C
                    - 6D
                    - 6C
                    legal_moves: []
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 131-b7845568
                  ending: resigned
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: game_finished
                  seq: 131
                  at: '2026-12-25T12:01:00Z'
                  winner: east_west
                  resigned_by: north_south
                  game_points:
                    north_south: 0
                    east_west: 0
                  by: player
                  ending: resigned
                  lineup:
                  - seat: north
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 14
                    claimed: true
                    tokens_replaced: 0
                  - seat: north
                    ref: null
                    kind: invite
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: east
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 14
                    claimed: true
                    tokens_replaced: 0
                  - seat: south
                    ref: null
                    kind: token
                    moves:
                      player: 13
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: west
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 14
                    claimed: true
                    tokens_replaced: 0
          links:
            rematch:
              operationId: rematch
              parameters:
                id: $response.body#/game/id
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      tags:
      - games
      summary: Ask for a rematch
      description: The answer shows the finished game, whose `rematch_id` names the
        new one. Asking again gives the same rematch. Players, options and tokens
        carry over, and nobody is away. No card is dealt until a client asks for the
        first deal.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            example: {}
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: Player 2
                      kind: invite
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 132
                  phase: finished
                  expires_at: '2027-01-24T12:01:03Z'
                  next_dealer: null
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: east_west
                  resigned_by: north_south
                  rematch_id: cc31885f8ea8ffc47431c4b2ea820c5c
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 5
                      east: 5
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: west
                        card: KS
                        from_stock: false
                      - seat: north
                        card: QC
                        from_stock: false
                      - seat: east
                        card: AC
                        from_stock: false
                      winner: null
                      card_points: 18
                      effects: []
                      holder: west
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 2
                    dealer: south
                    stacked: true
                    seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                    turn: null
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you:
                    seat: south
                    hand:
                    - AS
                    - 2H
                    - 3C
                    - 5C
                    - 6D
                    - 6C
                    legal_moves: []
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 132-a531fa86
                  ending: resigned
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: rematch_created
                  seq: 132
                  at: '2026-12-25T12:01:03Z'
                  rematch_id: cc31885f8ea8ffc47431c4b2ea820c5c
          links:
            get_game:
              operationId: get_game
              parameters:
                id: $response.body#/game/rematch_id
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`game_not_finished`, `rematch_gone`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
                rematch_gone:
                  $ref: '#/components/examples/rematch_gone'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/rounds:
    post:
      operationId: deal
      tags:
      - rounds
      summary: Deal a round
      description: The host may deal, and so may a seat if `seats_may` lists `deal`.
        A seat that was away is then back. Bots whose turn it is move at once. The
        host can start from a position, with `hands`, `stock` and `moves`. The refusal
        of one of those moves has its `move_index`.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
            example: {}
      responses:
        '201':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Location:
              $ref: '#/components/headers/Round-Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 3
                  phase: playing
                  expires_at: '2027-01-24T12:00:06Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 6
                      east: 6
                      south: 6
                      west: 6
                    trick:
                      plays: []
                      winner: null
                      card_points: 0
                      effects: []
                      holder: null
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you:
                    seat: south
                    hand:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                    legal_moves:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                    - stock
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 3-1dafff14
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: round_dealt
                  seq: 2
                  at: '2026-12-25T12:00:06Z'
                  number: 1
                  dealer: east
                  stacked: true
                  seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                  hand:
                  - 3D
                  - 4D
                  - 5H
                  - 8S
                  - TC
                  - JC
                  hand_counts:
                    north: 6
                    east: 6
                    south: 6
                    west: 6
                  stock_count: 28
                - type: turn_started
                  seq: 3
                  at: '2026-12-25T12:00:06Z'
                  seat: south
                  deadline: null
                  legal_moves:
                  - 3D
                  - 4D
                  - 5H
                  - 8S
                  - TC
                  - JC
                  - stock
          links:
            list_legal_moves:
              operationId: list_legal_moves
              parameters:
                id: $response.body#/game/id
            play:
              operationId: play
              parameters:
                id: $response.body#/game/id
            get_round:
              operationId: get_round
              parameters:
                id: $response.body#/game/id
                number: $response.body#/game/round/number
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Location:
              $ref: '#/components/headers/Round-Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`stale_version`, `card_not_in_hand`, `no_round_in_progress`,
            `round_in_progress`, `game_finished`, `fourth_king`, `fourth_lead`, `stock_play_not_allowed`,
            `stock_empty`, `must_play_from_hand`, `game_too_long`, `impossible_cards`,
            `seats_unclaimed`, `game_paused`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
                card_not_in_hand:
                  $ref: '#/components/examples/card_not_in_hand'
                no_round_in_progress:
                  $ref: '#/components/examples/no_round_in_progress'
                round_in_progress:
                  $ref: '#/components/examples/round_in_progress'
                game_finished:
                  $ref: '#/components/examples/game_finished'
                fourth_king:
                  $ref: '#/components/examples/fourth_king'
                fourth_lead:
                  $ref: '#/components/examples/fourth_lead'
                stock_play_not_allowed:
                  $ref: '#/components/examples/stock_play_not_allowed'
                stock_empty:
                  $ref: '#/components/examples/stock_empty'
                must_play_from_hand:
                  $ref: '#/components/examples/must_play_from_hand'
                game_too_long:
                  $ref: '#/components/examples/game_too_long'
                impossible_cards:
                  $ref: '#/components/examples/impossible_cards'
                seats_unclaimed:
                  $ref: '#/components/examples/seats_unclaimed'
                game_paused:
                  $ref: '#/components/examples/game_paused'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/legal-moves:
    get:
      operationId: list_legal_moves
      tags:
      - rounds
      summary: List the legal moves
      description: The answer also says why each other move is refused, in words that
        can be shown as they are.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Lists the legal and the refused moves. Both are empty unless
            the seat may move now.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalMoves'
              example:
                version: 3
                turn: south
                legal_moves:
                - 3D
                - 4D
                - 5H
                - 8S
                - TC
                - JC
                - stock
                refused: []
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/plays:
    post:
      operationId: play
      tags:
      - rounds
      summary: Make a move
      description: The token says which seat moves. The moves of bots that follow
        are in the same answer. The `expected_version` ties the play to the turn that
        its player saw.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            example:
              move: stock
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 16
                  phase: playing
                  expires_at: '2027-01-24T12:00:09Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 27
                    hand_counts:
                      north: 4
                      east: 4
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: north
                        card: 7H
                        from_stock: false
                      - seat: east
                        card: 7C
                        from_stock: false
                      winner: null
                      card_points: 0
                      effects: []
                      holder: east
                    teams:
                      north_south:
                        card_points: 36
                        trick_count: 1
                        dirty: true
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: null
                    last_trick:
                      plays:
                      - seat: south
                        card: AH
                        from_stock: true
                      - seat: west
                        card: AS
                        from_stock: false
                      - seat: north
                        card: AC
                        from_stock: false
                      - seat: east
                        card: QD
                        from_stock: false
                      winner: north
                      card_points: 36
                      effects:
                      - dirtied
                      holder: north
                    result: null
                    deal_source: seeded
                  you:
                    seat: south
                    hand:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                    legal_moves:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 16-45ccef42
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: card_played
                  seq: 4
                  at: '2026-12-25T12:00:09Z'
                  seat: south
                  card: AH
                  from_stock: true
                  by: player
                  holder: south
                  trick_points: 11
                - type: turn_started
                  seq: 5
                  at: '2026-12-25T12:00:09Z'
                  seat: west
                  deadline: null
                  legal_moves: null
                - type: card_played
                  seq: 6
                  at: '2026-12-25T12:00:09Z'
                  seat: west
                  card: AS
                  from_stock: false
                  by: bot
                  holder: west
                  trick_points: 22
                - type: turn_started
                  seq: 7
                  at: '2026-12-25T12:00:09Z'
                  seat: north
                  deadline: null
                  legal_moves: null
                - type: card_played
                  seq: 8
                  at: '2026-12-25T12:00:09Z'
                  seat: north
                  card: AC
                  from_stock: false
                  by: bot
                  holder: north
                  trick_points: 33
                - type: turn_started
                  seq: 9
                  at: '2026-12-25T12:00:09Z'
                  seat: east
                  deadline: null
                  legal_moves: null
                - type: card_played
                  seq: 10
                  at: '2026-12-25T12:00:09Z'
                  seat: east
                  card: QD
                  from_stock: false
                  by: bot
                  holder: north
                  trick_points: 36
                - type: trick_won
                  seq: 11
                  at: '2026-12-25T12:00:09Z'
                  seat: north
                  card_points: 36
                  teams:
                    north_south:
                      card_points: 36
                      trick_count: 1
                      dirty: true
                    east_west:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                  draws: []
                  stock_count: 27
                  effects:
                  - dirtied
                - type: turn_started
                  seq: 12
                  at: '2026-12-25T12:00:09Z'
                  seat: north
                  deadline: null
                  legal_moves: null
                - type: card_played
                  seq: 13
                  at: '2026-12-25T12:00:09Z'
                  seat: north
                  card: 7H
                  from_stock: false
                  by: bot
                  holder: north
                  trick_points: 0
                - type: turn_started
                  seq: 14
                  at: '2026-12-25T12:00:09Z'
                  seat: east
                  deadline: null
                  legal_moves: null
                - type: card_played
                  seq: 15
                  at: '2026-12-25T12:00:09Z'
                  seat: east
                  card: 7C
                  from_stock: false
                  by: bot
                  holder: east
                  trick_points: 0
                - type: turn_started
                  seq: 16
                  at: '2026-12-25T12:00:09Z'
                  seat: south
                  deadline: null
                  legal_moves:
                  - 3D
                  - 4D
                  - 5H
                  - 8S
                  - TC
                  - JC
          links:
            play:
              operationId: play
              parameters:
                id: $response.body#/game/id
            list_events:
              operationId: list_events
              parameters:
                id: $response.body#/game/id
                cursor: $response.body#/game/cursor
            get_hint:
              operationId: get_hint
              parameters:
                id: $response.body#/game/id
            get_awards:
              operationId: get_awards
              parameters:
                id: $response.body#/game/id
            get_record:
              operationId: get_record
              parameters:
                id: $response.body#/game/id
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`stale_version`, `not_your_turn`, `card_not_in_hand`, `no_round_in_progress`,
            `game_finished`, `fourth_king`, `fourth_lead`, `stock_play_not_allowed`,
            `stock_empty`, `must_play_from_hand`, `seat_away`, `game_paused`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                card_not_in_hand:
                  $ref: '#/components/examples/card_not_in_hand'
                no_round_in_progress:
                  $ref: '#/components/examples/no_round_in_progress'
                game_finished:
                  $ref: '#/components/examples/game_finished'
                fourth_king:
                  $ref: '#/components/examples/fourth_king'
                fourth_lead:
                  $ref: '#/components/examples/fourth_lead'
                stock_play_not_allowed:
                  $ref: '#/components/examples/stock_play_not_allowed'
                stock_empty:
                  $ref: '#/components/examples/stock_empty'
                must_play_from_hand:
                  $ref: '#/components/examples/must_play_from_hand'
                seat_away:
                  $ref: '#/components/examples/seat_away'
                game_paused:
                  $ref: '#/components/examples/game_paused'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/rounds/{number}:
    get:
      operationId: get_round
      tags:
      - rounds
      summary: View a round
      description: This shows any round that has been dealt, with its finished tricks.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: number
        in: path
        description: Rounds count from 1.
        required: true
        schema:
          type: integer
          examples:
          - 1
          minimum: 0
          maximum: 1000000000000000
      responses:
        '200':
          description: 'Shows a round''s finished tricks and, once it or the game
            is over, what its seal hid.


            Only the host sees the deck of a duplicate deal that was not played out.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReport'
              example:
                number: 1
                dealer: east
                stacked: true
                seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                tricks:
                - plays:
                  - seat: south
                    card: AH
                    from_stock: true
                  - seat: west
                    card: AS
                    from_stock: false
                  - seat: north
                    card: AC
                    from_stock: false
                  - seat: east
                    card: QD
                    from_stock: false
                  winner: north
                  card_points: 36
                  effects:
                  - dirtied
                  holder: north
                - plays:
                  - seat: north
                    card: 7H
                    from_stock: false
                  - seat: east
                    card: 7C
                    from_stock: false
                  - seat: south
                    card: TC
                    from_stock: false
                  - seat: west
                    card: TH
                    from_stock: false
                  winner: east
                  card_points: 20
                  effects: []
                  holder: east
                - plays:
                  - seat: east
                    card: TS
                    from_stock: false
                  - seat: south
                    card: JC
                    from_stock: false
                  - seat: west
                    card: KC
                    from_stock: false
                  - seat: north
                    card: 7S
                    from_stock: false
                  winner: east
                  card_points: 16
                  effects: []
                  holder: east
                - plays:
                  - seat: east
                    card: JH
                    from_stock: false
                  - seat: south
                    card: QH
                    from_stock: false
                  - seat: west
                    card: JS
                    from_stock: false
                  - seat: north
                    card: 6H
                    from_stock: false
                  winner: west
                  card_points: 7
                  effects:
                  - dirtied
                  holder: west
                - plays:
                  - seat: west
                    card: 6C
                    from_stock: false
                  - seat: north
                    card: 6S
                    from_stock: false
                  - seat: east
                    card: 6D
                    from_stock: false
                  - seat: south
                    card: 3D
                    from_stock: false
                  winner: east
                  card_points: 0
                  effects: []
                  holder: east
                - plays:
                  - seat: east
                    card: QC
                    from_stock: false
                  - seat: south
                    card: 2D
                    from_stock: false
                  - seat: west
                    card: JD
                    from_stock: false
                  - seat: north
                    card: QS
                    from_stock: false
                  winner: north
                  card_points: 8
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: 7D
                    from_stock: false
                  - seat: east
                    card: 5C
                    from_stock: false
                  - seat: south
                    card: AD
                    from_stock: false
                  - seat: west
                    card: 2C
                    from_stock: false
                  winner: north
                  card_points: 11
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: 2H
                    from_stock: false
                  - seat: east
                    card: 9C
                    from_stock: false
                  - seat: south
                    card: 3S
                    from_stock: false
                  - seat: west
                    card: 3H
                    from_stock: false
                  winner: north
                  card_points: 0
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: 2S
                    from_stock: false
                  - seat: east
                    card: 3C
                    from_stock: false
                  - seat: south
                    card: 4D
                    from_stock: false
                  - seat: west
                    card: 4C
                    from_stock: false
                  winner: north
                  card_points: 0
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: TD
                    from_stock: false
                  - seat: east
                    card: 5D
                    from_stock: false
                  - seat: south
                    card: 4S
                    from_stock: false
                  - seat: west
                    card: 5S
                    from_stock: false
                  winner: north
                  card_points: 10
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: 4H
                    from_stock: false
                  - seat: east
                    card: 9H
                    from_stock: false
                  - seat: south
                    card: 5H
                    from_stock: false
                  - seat: west
                    card: 9S
                    from_stock: false
                  winner: north
                  card_points: 0
                  effects: []
                  holder: north
                - plays:
                  - seat: north
                    card: 8H
                    from_stock: false
                  - seat: east
                    card: 8D
                    from_stock: false
                  - seat: south
                    card: 8S
                    from_stock: false
                  - seat: west
                    card: 8C
                    from_stock: false
                  winner: west
                  card_points: 0
                  effects: []
                  holder: west
                - plays:
                  - seat: west
                    card: KS
                    from_stock: false
                  - seat: north
                    card: KH
                    from_stock: false
                  - seat: east
                    card: KD
                    from_stock: false
                  - seat: south
                    card: 9D
                    from_stock: false
                  winner: east
                  card_points: 12
                  effects:
                  - cleaned
                  holder: east
                result:
                  winner: null
                  explanation: 'North and South took 65 card points but ended dirty,
                    as no king cleaned the queen from an early trick: a piss game.
                    East and West took 55 card points, less than half: an honourable
                    loss. A team must be clean and have 61 card points to earn a game
                    point, so nobody wins the round.'
                  teams:
                    north_south:
                      card_points: 65
                      trick_count: 7
                      dirty: true
                      loss: piss_game
                      game_points_earned: 0
                    east_west:
                      card_points: 55
                      trick_count: 6
                      dirty: false
                      loss: honourable_loss
                      game_points_earned: 0
                  verdict: too_few_points
                deck:
                - 3D
                - JS
                - 6H
                - QD
                - 4D
                - AS
                - 7S
                - 3C
                - 8S
                - TH
                - AC
                - 7C
                - JC
                - 8C
                - 2S
                - JH
                - TC
                - KC
                - KH
                - 9C
                - 5H
                - 3H
                - 7H
                - 5D
                - AH
                - TS
                - 6C
                - 8H
                - 6D
                - QH
                - 4C
                - 6S
                - 2C
                - 2H
                - 5C
                - 9D
                - QC
                - 2D
                - JD
                - QS
                - 7D
                - 9H
                - AD
                - 5S
                - 4H
                - KD
                - 3S
                - 9S
                - TD
                - 8D
                - 4S
                - KS
                salt: d7bee2b584bba027c1937f8a98c33e5e
                deal_source: seeded
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404_2'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/awards:
    get:
      operationId: get_awards
      tags:
      - rounds
      summary: View the awards
      description: The answer has the score, and the result of every finished round.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Gives the score, and the result of each finished round.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Awards'
              example:
                finished: false
                winner: null
                resigned_by: null
                game_points:
                  north_south: 0
                  east_west: 0
                rounds:
                - winner: null
                  explanation: 'North and South took 65 card points but ended dirty,
                    as no king cleaned the queen from an early trick: a piss game.
                    East and West took 55 card points, less than half: an honourable
                    loss. A team must be clean and have 61 card points to earn a game
                    point, so nobody wins the round.'
                  teams:
                    north_south:
                      card_points: 65
                      trick_count: 7
                      dirty: true
                      loss: piss_game
                      game_points_earned: 0
                    east_west:
                      card_points: 55
                      trick_count: 6
                      dirty: false
                      loss: honourable_loss
                      game_points_earned: 0
                  verdict: too_few_points
                ending: null
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/record:
    get:
      operationId: get_record
      tags:
      - rounds
      summary: Export the record
      description: A record has the decks and moves of the finished rounds, from which
        anybody can work out the awards again.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Records the finished rounds of a game. A record can be posted
            as it is for a ruling.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              example:
                format: 1
                ruleset: ristiklappi
                rules:
                  refill_to: 5
                  stock_play: lead
                  cleaning: true
                  queen_voids_king: true
                  lead_limit: true
                  minority_wins: false
                  payouts:
                    honourable_loss: 1
                    piss_game: 1
                    lappi: 1
                    kortiton_lappi: 1
                    piss_lappi: 1
                  sweep_bonus: 0
                  target: 7
                first_dealer: east
                rounds:
                - deck:
                  - 3D
                  - JS
                  - 6H
                  - QD
                  - 4D
                  - AS
                  - 7S
                  - 3C
                  - 8S
                  - TH
                  - AC
                  - 7C
                  - JC
                  - 8C
                  - 2S
                  - JH
                  - TC
                  - KC
                  - KH
                  - 9C
                  - 5H
                  - 3H
                  - 7H
                  - 5D
                  - AH
                  - TS
                  - 6C
                  - 8H
                  - 6D
                  - QH
                  - 4C
                  - 6S
                  - 2C
                  - 2H
                  - 5C
                  - 9D
                  - QC
                  - 2D
                  - JD
                  - QS
                  - 7D
                  - 9H
                  - AD
                  - 5S
                  - 4H
                  - KD
                  - 3S
                  - 9S
                  - TD
                  - 8D
                  - 4S
                  - KS
                  moves:
                  - stock
                  - AS
                  - AC
                  - QD
                  - 7H
                  - 7C
                  - TC
                  - TH
                  - TS
                  - JC
                  - KC
                  - 7S
                  - JH
                  - QH
                  - JS
                  - 6H
                  - 6C
                  - 6S
                  - 6D
                  - 3D
                  - QC
                  - 2D
                  - JD
                  - QS
                  - 7D
                  - 5C
                  - AD
                  - 2C
                  - 2H
                  - 9C
                  - 3S
                  - 3H
                  - 2S
                  - 3C
                  - 4D
                  - 4C
                  - TD
                  - 5D
                  - 4S
                  - 5S
                  - 4H
                  - 9H
                  - 5H
                  - 9S
                  - 8H
                  - 8D
                  - 8S
                  - 8C
                  - KS
                  - KH
                  - KD
                  - 9D
                  seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                  salt: d7bee2b584bba027c1937f8a98c33e5e
                  stacked: true
                  deal_source: seeded
                resigned_by: null
                game_points:
                  north_south: 0
                  east_west: 0
                ending: null
                winner: null
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/events:
    get:
      operationId: list_events
      tags:
      - events
      summary: List events, or wait for one
      description: With `wait`, the answer comes as soon as there is an event after
        the cursor, or else with no events when the time is up. A cursor from before
        a rewind gets `stale_version`.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: after
        in: query
        description: The `seq` to start after. Unlike `cursor`, it cannot notice a
          rewind.
        required: false
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000000000
      - name: wait
        in: query
        description: How many seconds to wait, should there be no event yet.
        required: false
        schema:
          type: number
          default: 0.0
          minimum: 0
          maximum: 30
      - name: limit
        in: query
        description: The most events to answer with.
        required: false
        schema:
          type: integer
          default: 500
          minimum: 1
          maximum: 500
      - name: cursor
        in: query
        description: The `cursor` of a view or a page, or a frame's `id`. It wins
          over `after`.
        required: false
        schema:
          type: string
          pattern: ^[0-9]{1,15}(-[0-9a-f]{8}|(\.0+)?([Ee][+ ]?0?[0-9])?)$
      responses:
        '200':
          description: Holds the game as it is now, and a page of its log.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                game_created:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 1
                      phase: awaiting_deal
                      expires_at: '2027-01-24T12:00:03Z'
                      next_dealer: east
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round: null
                      you:
                        seat: south
                        hand: []
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 1-2a710f26
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: game_created
                      seq: 1
                      at: '2026-12-25T12:00:03Z'
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      first_dealer: east
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      game_points:
                        north_south: 0
                        east_west: 0
                      bank_seconds: null
                    has_more: false
                    cursor: 1-2a710f26
                card_turned_up:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 14
                      phase: playing
                      expires_at: '2027-01-24T12:08:39Z'
                      next_dealer: south
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: KC
                        stock_count: 27
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays: []
                          winner: null
                          card_points: 0
                          effects: []
                          holder: null
                        teams:
                          north_south:
                            card_points: 12
                            trick_count: 1
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 1
                        dealer: east
                        stacked: true
                        seal: 36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1
                        turn: south
                        deadline: '2026-12-25T12:00:39Z'
                        last_trick:
                          plays:
                          - seat: south
                            card: 2S
                            from_stock: false
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: KH
                            from_stock: false
                          - seat: east
                            card: KD
                            from_stock: false
                          winner: south
                          card_points: 12
                          effects: []
                          holder: south
                        result: null
                        deal_source: chosen
                      you:
                        seat: south
                        hand:
                        - 3D
                        - 4D
                        - 8S
                        - 9C
                        - JC
                        - KC
                        legal_moves:
                        - 3D
                        - 4D
                        - 8S
                        - 9C
                        - JC
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 14-45ccef42
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: card_turned_up
                      seq: 13
                      at: '2026-12-25T12:00:09Z'
                      seat: south
                      card: KC
                      code: fourth_king
                      by: player
                    - type: turn_started
                      seq: 14
                      at: '2026-12-25T12:00:09Z'
                      seat: south
                      deadline: '2026-12-25T12:00:39Z'
                      legal_moves:
                      - 3D
                      - 4D
                      - 8S
                      - 9C
                      - JC
                    has_more: false
                    cursor: 14-45ccef42
                turn_started:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 14
                      phase: playing
                      expires_at: '2027-01-24T12:08:39Z'
                      next_dealer: south
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: KC
                        stock_count: 27
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays: []
                          winner: null
                          card_points: 0
                          effects: []
                          holder: null
                        teams:
                          north_south:
                            card_points: 12
                            trick_count: 1
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 1
                        dealer: east
                        stacked: true
                        seal: 36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1
                        turn: south
                        deadline: '2026-12-25T12:00:39Z'
                        last_trick:
                          plays:
                          - seat: south
                            card: 2S
                            from_stock: false
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: KH
                            from_stock: false
                          - seat: east
                            card: KD
                            from_stock: false
                          winner: south
                          card_points: 12
                          effects: []
                          holder: south
                        result: null
                        deal_source: chosen
                      you:
                        seat: south
                        hand:
                        - 3D
                        - 4D
                        - 8S
                        - 9C
                        - JC
                        - KC
                        legal_moves:
                        - 3D
                        - 4D
                        - 8S
                        - 9C
                        - JC
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 14-45ccef42
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: turn_started
                      seq: 14
                      at: '2026-12-25T12:00:09Z'
                      seat: south
                      deadline: '2026-12-25T12:00:39Z'
                      legal_moves:
                      - 3D
                      - 4D
                      - 8S
                      - 9C
                      - JC
                    has_more: false
                    cursor: 14-45ccef42
                card_played:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 122
                      phase: awaiting_deal
                      expires_at: '2027-01-24T12:00:45Z'
                      next_dealer: south
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 0
                        hand_counts:
                          north: 0
                          east: 0
                          south: 0
                          west: 0
                        trick:
                          plays: []
                          winner: null
                          card_points: 0
                          effects: []
                          holder: null
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                        number: 1
                        dealer: east
                        stacked: true
                        seal: 36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1
                        turn: null
                        deadline: null
                        last_trick:
                          plays:
                          - seat: north
                            card: 6H
                            from_stock: false
                          - seat: east
                            card: 6C
                            from_stock: false
                          - seat: south
                            card: 6S
                            from_stock: false
                          - seat: west
                            card: 6D
                            from_stock: false
                          winner: west
                          card_points: 0
                          effects: []
                          holder: west
                        result:
                          winner: null
                          explanation: 'North and South took 48 card points, less
                            than half: an honourable loss. East and West took 72 card
                            points but ended dirty, as no king cleaned the queen from
                            an early trick: a piss game. A team must be clean and
                            have 61 card points to earn a game point, so nobody wins
                            the round.'
                          teams:
                            north_south:
                              card_points: 48
                              trick_count: 7
                              dirty: false
                              loss: honourable_loss
                              game_points_earned: 0
                            east_west:
                              card_points: 72
                              trick_count: 6
                              dirty: true
                              loss: piss_game
                              game_points_earned: 0
                          verdict: too_few_points
                        deal_source: chosen
                      you:
                        seat: south
                        hand: []
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 122-fa9af63a
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: card_played
                      seq: 118
                      at: '2026-12-25T12:00:45Z'
                      seat: south
                      card: 6S
                      from_stock: false
                      by: player
                      holder: south
                      trick_points: 0
                    - type: turn_started
                      seq: 119
                      at: '2026-12-25T12:00:45Z'
                      seat: west
                      deadline: null
                      legal_moves: null
                    - type: card_played
                      seq: 120
                      at: '2026-12-25T12:00:45Z'
                      seat: west
                      card: 6D
                      from_stock: false
                      by: bot
                      holder: west
                      trick_points: 0
                    - type: trick_won
                      seq: 121
                      at: '2026-12-25T12:00:45Z'
                      seat: west
                      card_points: 0
                      teams:
                        north_south:
                          card_points: 48
                          trick_count: 7
                          dirty: false
                        east_west:
                          card_points: 72
                          trick_count: 6
                          dirty: true
                      draws: []
                      stock_count: 0
                      effects: []
                    - type: round_finished
                      seq: 122
                      at: '2026-12-25T12:00:45Z'
                      number: 1
                      result:
                        winner: null
                        explanation: 'North and South took 48 card points, less than
                          half: an honourable loss. East and West took 72 card points
                          but ended dirty, as no king cleaned the queen from an early
                          trick: a piss game. A team must be clean and have 61 card
                          points to earn a game point, so nobody wins the round.'
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                            loss: honourable_loss
                            game_points_earned: 0
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                            loss: piss_game
                            game_points_earned: 0
                        verdict: too_few_points
                      game_points:
                        north_south: 0
                        east_west: 0
                      deck:
                      - 2S
                      - KS
                      - KH
                      - KD
                      - 3D
                      - JS
                      - 6H
                      - QD
                      - 4D
                      - AS
                      - 7S
                      - 3C
                      - 8S
                      - TH
                      - AC
                      - 7C
                      - JC
                      - 8C
                      - JH
                      - TC
                      - 9C
                      - 5H
                      - 3H
                      - 7H
                      - KC
                      - 5D
                      - AH
                      - TS
                      - 6C
                      - 8H
                      - 6D
                      - QH
                      - 4C
                      - 6S
                      - 2C
                      - 2H
                      - 5C
                      - 9D
                      - QC
                      - 2D
                      - JD
                      - QS
                      - 7D
                      - 9H
                      - AD
                      - 5S
                      - 4H
                      - 3S
                      - 9S
                      - TD
                      - 8D
                      - 4S
                      salt: d7bee2b584bba027c1937f8a98c33e5e
                    has_more: false
                    cursor: 122-fa9af63a
                trick_won:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 122
                      phase: awaiting_deal
                      expires_at: '2027-01-24T12:00:45Z'
                      next_dealer: south
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 0
                        hand_counts:
                          north: 0
                          east: 0
                          south: 0
                          west: 0
                        trick:
                          plays: []
                          winner: null
                          card_points: 0
                          effects: []
                          holder: null
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                        number: 1
                        dealer: east
                        stacked: true
                        seal: 36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1
                        turn: null
                        deadline: null
                        last_trick:
                          plays:
                          - seat: north
                            card: 6H
                            from_stock: false
                          - seat: east
                            card: 6C
                            from_stock: false
                          - seat: south
                            card: 6S
                            from_stock: false
                          - seat: west
                            card: 6D
                            from_stock: false
                          winner: west
                          card_points: 0
                          effects: []
                          holder: west
                        result:
                          winner: null
                          explanation: 'North and South took 48 card points, less
                            than half: an honourable loss. East and West took 72 card
                            points but ended dirty, as no king cleaned the queen from
                            an early trick: a piss game. A team must be clean and
                            have 61 card points to earn a game point, so nobody wins
                            the round.'
                          teams:
                            north_south:
                              card_points: 48
                              trick_count: 7
                              dirty: false
                              loss: honourable_loss
                              game_points_earned: 0
                            east_west:
                              card_points: 72
                              trick_count: 6
                              dirty: true
                              loss: piss_game
                              game_points_earned: 0
                          verdict: too_few_points
                        deal_source: chosen
                      you:
                        seat: south
                        hand: []
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 122-fa9af63a
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: trick_won
                      seq: 121
                      at: '2026-12-25T12:00:45Z'
                      seat: west
                      card_points: 0
                      teams:
                        north_south:
                          card_points: 48
                          trick_count: 7
                          dirty: false
                        east_west:
                          card_points: 72
                          trick_count: 6
                          dirty: true
                      draws: []
                      stock_count: 0
                      effects: []
                    - type: round_finished
                      seq: 122
                      at: '2026-12-25T12:00:45Z'
                      number: 1
                      result:
                        winner: null
                        explanation: 'North and South took 48 card points, less than
                          half: an honourable loss. East and West took 72 card points
                          but ended dirty, as no king cleaned the queen from an early
                          trick: a piss game. A team must be clean and have 61 card
                          points to earn a game point, so nobody wins the round.'
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                            loss: honourable_loss
                            game_points_earned: 0
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                            loss: piss_game
                            game_points_earned: 0
                        verdict: too_few_points
                      game_points:
                        north_south: 0
                        east_west: 0
                      deck:
                      - 2S
                      - KS
                      - KH
                      - KD
                      - 3D
                      - JS
                      - 6H
                      - QD
                      - 4D
                      - AS
                      - 7S
                      - 3C
                      - 8S
                      - TH
                      - AC
                      - 7C
                      - JC
                      - 8C
                      - JH
                      - TC
                      - 9C
                      - 5H
                      - 3H
                      - 7H
                      - KC
                      - 5D
                      - AH
                      - TS
                      - 6C
                      - 8H
                      - 6D
                      - QH
                      - 4C
                      - 6S
                      - 2C
                      - 2H
                      - 5C
                      - 9D
                      - QC
                      - 2D
                      - JD
                      - QS
                      - 7D
                      - 9H
                      - AD
                      - 5S
                      - 4H
                      - 3S
                      - 9S
                      - TD
                      - 8D
                      - 4S
                      salt: d7bee2b584bba027c1937f8a98c33e5e
                    has_more: false
                    cursor: 122-fa9af63a
                round_finished:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 122
                      phase: awaiting_deal
                      expires_at: '2027-01-24T12:00:45Z'
                      next_dealer: south
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 0
                        hand_counts:
                          north: 0
                          east: 0
                          south: 0
                          west: 0
                        trick:
                          plays: []
                          winner: null
                          card_points: 0
                          effects: []
                          holder: null
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                        number: 1
                        dealer: east
                        stacked: true
                        seal: 36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1
                        turn: null
                        deadline: null
                        last_trick:
                          plays:
                          - seat: north
                            card: 6H
                            from_stock: false
                          - seat: east
                            card: 6C
                            from_stock: false
                          - seat: south
                            card: 6S
                            from_stock: false
                          - seat: west
                            card: 6D
                            from_stock: false
                          winner: west
                          card_points: 0
                          effects: []
                          holder: west
                        result:
                          winner: null
                          explanation: 'North and South took 48 card points, less
                            than half: an honourable loss. East and West took 72 card
                            points but ended dirty, as no king cleaned the queen from
                            an early trick: a piss game. A team must be clean and
                            have 61 card points to earn a game point, so nobody wins
                            the round.'
                          teams:
                            north_south:
                              card_points: 48
                              trick_count: 7
                              dirty: false
                              loss: honourable_loss
                              game_points_earned: 0
                            east_west:
                              card_points: 72
                              trick_count: 6
                              dirty: true
                              loss: piss_game
                              game_points_earned: 0
                          verdict: too_few_points
                        deal_source: chosen
                      you:
                        seat: south
                        hand: []
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 122-fa9af63a
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: round_finished
                      seq: 122
                      at: '2026-12-25T12:00:45Z'
                      number: 1
                      result:
                        winner: null
                        explanation: 'North and South took 48 card points, less than
                          half: an honourable loss. East and West took 72 card points
                          but ended dirty, as no king cleaned the queen from an early
                          trick: a piss game. A team must be clean and have 61 card
                          points to earn a game point, so nobody wins the round.'
                        teams:
                          north_south:
                            card_points: 48
                            trick_count: 7
                            dirty: false
                            loss: honourable_loss
                            game_points_earned: 0
                          east_west:
                            card_points: 72
                            trick_count: 6
                            dirty: true
                            loss: piss_game
                            game_points_earned: 0
                        verdict: too_few_points
                      game_points:
                        north_south: 0
                        east_west: 0
                      deck:
                      - 2S
                      - KS
                      - KH
                      - KD
                      - 3D
                      - JS
                      - 6H
                      - QD
                      - 4D
                      - AS
                      - 7S
                      - 3C
                      - 8S
                      - TH
                      - AC
                      - 7C
                      - JC
                      - 8C
                      - JH
                      - TC
                      - 9C
                      - 5H
                      - 3H
                      - 7H
                      - KC
                      - 5D
                      - AH
                      - TS
                      - 6C
                      - 8H
                      - 6D
                      - QH
                      - 4C
                      - 6S
                      - 2C
                      - 2H
                      - 5C
                      - 9D
                      - QC
                      - 2D
                      - JD
                      - QS
                      - 7D
                      - 9H
                      - AD
                      - 5S
                      - 4H
                      - 3S
                      - 9S
                      - TD
                      - 8D
                      - 4S
                      salt: d7bee2b584bba027c1937f8a98c33e5e
                    has_more: false
                    cursor: 122-fa9af63a
                round_dealt:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 130
                      phase: playing
                      expires_at: '2027-01-24T12:09:48Z'
                      next_dealer: west
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: south
                        deadline: '2026-12-25T12:01:18Z'
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 130-08f02ee7
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: round_dealt
                      seq: 123
                      at: '2026-12-25T12:00:48Z'
                      number: 2
                      dealer: south
                      stacked: true
                      seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                      hand:
                      - AS
                      - 2H
                      - 3C
                      - 5C
                      - 6D
                      - 6C
                      hand_counts:
                        north: 6
                        east: 6
                        south: 6
                        west: 6
                      stock_count: 28
                    - type: turn_started
                      seq: 124
                      at: '2026-12-25T12:00:48Z'
                      seat: west
                      deadline: null
                      legal_moves: null
                    - type: card_played
                      seq: 125
                      at: '2026-12-25T12:00:48Z'
                      seat: west
                      card: KS
                      from_stock: false
                      by: bot
                      holder: west
                      trick_points: 4
                    - type: turn_started
                      seq: 126
                      at: '2026-12-25T12:00:48Z'
                      seat: north
                      deadline: null
                      legal_moves: null
                    - type: card_played
                      seq: 127
                      at: '2026-12-25T12:00:48Z'
                      seat: north
                      card: QC
                      from_stock: false
                      by: bot
                      holder: west
                      trick_points: 7
                    - type: turn_started
                      seq: 128
                      at: '2026-12-25T12:00:48Z'
                      seat: east
                      deadline: null
                      legal_moves: null
                    - type: card_played
                      seq: 129
                      at: '2026-12-25T12:00:48Z'
                      seat: east
                      card: AC
                      from_stock: false
                      by: bot
                      holder: west
                      trick_points: 18
                    - type: turn_started
                      seq: 130
                      at: '2026-12-25T12:00:48Z'
                      seat: south
                      deadline: '2026-12-25T12:01:18Z'
                      legal_moves:
                      - AS
                      - 2H
                      - 3C
                      - 5C
                      - 6D
                      - 6C
                    has_more: false
                    cursor: 130-08f02ee7
                game_paused:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 131
                      phase: playing
                      expires_at: '2027-01-24T12:00:51Z'
                      next_dealer: west
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: south
                        deadline: null
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 131-489848dd
                      ending: null
                      paused: true
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: game_paused
                      seq: 131
                      at: '2026-12-25T12:00:51Z'
                    has_more: false
                    cursor: 131-489848dd
                game_resumed:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 133
                      phase: playing
                      expires_at: '2027-01-24T12:09:51Z'
                      next_dealer: west
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: south
                        deadline: '2026-12-25T12:01:21Z'
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 133-7f46b8ef
                      ending: null
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: game_resumed
                      seq: 132
                      at: '2026-12-25T12:00:54Z'
                    - type: turn_started
                      seq: 133
                      at: '2026-12-25T12:00:54Z'
                      seat: south
                      deadline: '2026-12-25T12:01:21Z'
                      legal_moves:
                      - AS
                      - 2H
                      - 3C
                      - 5C
                      - 6D
                      - 6C
                    has_more: false
                    cursor: 133-7f46b8ef
                last_round_called:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 134
                      phase: playing
                      expires_at: '2027-01-24T12:09:51Z'
                      next_dealer: west
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: south
                        deadline: '2026-12-25T12:01:21Z'
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 134-6df31701
                      ending: null
                      paused: false
                      last_round: time
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: last_round_called
                      seq: 134
                      at: '2026-12-25T12:00:57Z'
                      ending: time
                    has_more: false
                    cursor: 134-6df31701
                seat_changed:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: invite
                          claimed: false
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 135
                      phase: playing
                      expires_at: '2027-01-24T12:16:21Z'
                      next_dealer: west
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: null
                      resigned_by: null
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: south
                        deadline: '2026-12-25T12:01:21Z'
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 135-b7845568
                      ending: null
                      paused: false
                      last_round: time
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: seat_changed
                      seq: 135
                      at: '2026-12-25T12:01:00Z'
                      seat: north
                      player:
                        name: null
                        kind: invite
                        claimed: false
                        away: false
                        level: null
                        ref: null
                        bank_seconds: null
                      by: host
                      token_replaced: false
                    has_more: false
                    cursor: 135-b7845568
                game_finished:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: invite
                          claimed: false
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 136
                      phase: finished
                      expires_at: '2027-01-24T12:01:03Z'
                      next_dealer: null
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: north_south
                      resigned_by: east_west
                      rematch_id: null
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: null
                        deadline: null
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 136-a531fa86
                      ending: resigned
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: game_finished
                      seq: 136
                      at: '2026-12-25T12:01:03Z'
                      winner: north_south
                      resigned_by: east_west
                      game_points:
                        north_south: 0
                        east_west: 0
                      by: host
                      ending: resigned
                      lineup:
                      - seat: north
                        ref: null
                        kind: bot
                        moves:
                          player: 0
                          clock: 0
                          bot: 13
                        claimed: true
                        tokens_replaced: 0
                      - seat: north
                        ref: null
                        kind: invite
                        moves:
                          player: 0
                          clock: 0
                          bot: 0
                        claimed: false
                        tokens_replaced: 0
                      - seat: east
                        ref: null
                        kind: bot
                        moves:
                          player: 0
                          clock: 0
                          bot: 13
                        claimed: true
                        tokens_replaced: 0
                      - seat: south
                        ref: null
                        kind: token
                        moves:
                          player: 13
                          clock: 0
                          bot: 0
                        claimed: true
                        tokens_replaced: 0
                      - seat: west
                        ref: null
                        kind: bot
                        moves:
                          player: 0
                          clock: 0
                          bot: 13
                        claimed: true
                        tokens_replaced: 0
                    has_more: false
                    cursor: 136-a531fa86
                rematch_created:
                  value:
                    game:
                      ruleset: ristiklappi
                      rules:
                        refill_to: 5
                        stock_play: lead
                        cleaning: true
                        queen_voids_king: true
                        lead_limit: true
                        minority_wins: false
                        payouts:
                          honourable_loss: 1
                          piss_game: 1
                          lappi: 1
                          kortiton_lappi: 1
                          piss_lappi: 1
                        sweep_bonus: 0
                        target: 7
                      turn_seconds: 30
                      auto_deal: false
                      players:
                        north:
                          name: null
                          kind: invite
                          claimed: false
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        east:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                        south:
                          name: null
                          kind: token
                          claimed: true
                          away: false
                          level: null
                          ref: null
                          bank_seconds: null
                        west:
                          name: null
                          kind: bot
                          claimed: true
                          away: false
                          level: normal
                          ref: null
                          bank_seconds: null
                      id: cc31885f8ea8ffc4990e07e15da99792
                      version: 137
                      phase: finished
                      expires_at: '2027-01-24T12:01:06Z'
                      next_dealer: null
                      game_points:
                        north_south: 0
                        east_west: 0
                      winner: north_south
                      resigned_by: east_west
                      rematch_id: cc31885f8ea8ffc47431c4b2ea820c5c
                      round:
                        turned_up: null
                        stock_count: 28
                        hand_counts:
                          north: 5
                          east: 5
                          south: 6
                          west: 5
                        trick:
                          plays:
                          - seat: west
                            card: KS
                            from_stock: false
                          - seat: north
                            card: QC
                            from_stock: false
                          - seat: east
                            card: AC
                            from_stock: false
                          winner: null
                          card_points: 18
                          effects: []
                          holder: west
                        teams:
                          north_south:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                          east_west:
                            card_points: 0
                            trick_count: 0
                            dirty: false
                        number: 2
                        dealer: south
                        stacked: true
                        seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                        turn: null
                        deadline: null
                        last_trick: null
                        result: null
                        deal_source: seeded
                      you:
                        seat: south
                        hand:
                        - AS
                        - 2H
                        - 3C
                        - 5C
                        - 6D
                        - 6C
                        legal_moves: []
                      metadata: null
                      notify: []
                      seats_may:
                      - deal
                      - resign
                      - rematch
                      away_after: null
                      unaided: false
                      rematch_of: null
                      cursor: 137-92ef0ab4
                      ending: resigned
                      paused: false
                      last_round: null
                      bank_seconds: null
                      waiting: false
                      restored_at: null
                    events:
                    - type: rematch_created
                      seq: 137
                      at: '2026-12-25T12:01:06Z'
                      rematch_id: cc31885f8ea8ffc47431c4b2ea820c5c
                    has_more: false
                    cursor: 137-92ef0ab4
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          $ref: '#/components/responses/Problem409_2'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429_2'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/stream:
    get:
      operationId: stream_events
      tags:
      - events
      summary: Stream events
      description: The answer is a stream of Server-Sent Events. An event's frame
        is unnamed; its `id` is a cursor and its `data` is an `Event` as JSON. A comment
        comes every 15 s. With `heartbeat` a frame of that name comes instead, with
        no `id`, and with the game's `version` and the server's time, `now`, as its
        data. With `views`, a frame named `view` comes on connecting and after each
        batch of events, with no `id`, and with the viewer's `Game` as its data. With
        `compress`, the stream is gzipped, and flushed after each batch. It stays
        open after the finish, for a rematch. It closes when the token is revoked,
        the game is gone or has been put back to an earlier state, or the server stops.
      security:
      - token: []
      - tokenInQuery: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: after
        in: query
        description: The `seq` to start after. Unlike `cursor`, it cannot notice a
          rewind.
        required: false
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000000000
      - name: Last-Event-ID
        in: header
        description: A frame's `id`, or a `seq`. It wins over `cursor` and `after`.
        required: false
        schema:
          type: string
          pattern: ^[0-9]{1,15}(-[0-9a-f]{8}|(\.0+)?([Ee][+ ]?0?[0-9])?)$
      - name: heartbeat
        in: query
        description: Send a frame named `heartbeat` every so many seconds.
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 30
      - name: views
        in: query
        description: Also send frames named `view`, with the game.
        required: false
        schema:
          type: boolean
          default: false
      - name: cursor
        in: query
        description: The `cursor` of a view or a page, or a frame's `id`. It wins
          over `after`.
        required: false
        schema:
          type: string
          pattern: ^[0-9]{1,15}(-[0-9a-f]{8}|(\.0+)?([Ee][+ ]?0?[0-9])?)$
      - name: compress
        in: query
        description: Gzip the stream, if `Accept-Encoding` allows that.
        required: false
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                game_created:
                  value: 'id: 1-2a710f26

                    data: {"type":"game_created","seq":1,"at":"2026-12-25T12:00:03Z","ruleset":"ristiklappi","rules":{"refill_to":5,"stock_play":"lead","cleaning":true,"queen_voids_king":true,"lead_limit":true,"minority_wins":false,"payouts":{"honourable_loss":1,"piss_game":1,"lappi":1,"kortiton_lappi":1,"piss_lappi":1},"sweep_bonus":0,"target":7},"turn_seconds":30,"auto_deal":false,"players":{"north":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null},"east":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null},"south":{"name":null,"kind":"token","claimed":true,"away":false,"level":null,"ref":null,"bank_seconds":null},"west":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null}},"first_dealer":"east","seats_may":["deal","resign","rematch"],"away_after":null,"unaided":false,"game_points":{"north_south":0,"east_west":0},"bank_seconds":null}


                    '
                card_turned_up:
                  value: 'id: 13-45ccef42

                    data: {"type":"card_turned_up","seq":13,"at":"2026-12-25T12:00:09Z","seat":"south","card":"KC","code":"fourth_king","by":"player"}


                    id: 14-45ccef42

                    data: {"type":"turn_started","seq":14,"at":"2026-12-25T12:00:09Z","seat":"south","deadline":"2026-12-25T12:00:39Z","legal_moves":["3D","4D","8S","9C","JC"]}


                    '
                turn_started:
                  value: 'id: 14-45ccef42

                    data: {"type":"turn_started","seq":14,"at":"2026-12-25T12:00:09Z","seat":"south","deadline":"2026-12-25T12:00:39Z","legal_moves":["3D","4D","8S","9C","JC"]}


                    '
                card_played:
                  value: 'id: 118-fa9af63a

                    data: {"type":"card_played","seq":118,"at":"2026-12-25T12:00:45Z","seat":"south","card":"6S","from_stock":false,"by":"player","holder":"south","trick_points":0}


                    id: 119-fa9af63a

                    data: {"type":"turn_started","seq":119,"at":"2026-12-25T12:00:45Z","seat":"west","deadline":null,"legal_moves":null}


                    id: 120-fa9af63a

                    data: {"type":"card_played","seq":120,"at":"2026-12-25T12:00:45Z","seat":"west","card":"6D","from_stock":false,"by":"bot","holder":"west","trick_points":0}


                    id: 121-fa9af63a

                    data: {"type":"trick_won","seq":121,"at":"2026-12-25T12:00:45Z","seat":"west","card_points":0,"teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false},"east_west":{"card_points":72,"trick_count":6,"dirty":true}},"draws":[],"stock_count":0,"effects":[]}


                    id: 122-fa9af63a

                    data: {"type":"round_finished","seq":122,"at":"2026-12-25T12:00:45Z","number":1,"result":{"winner":null,"explanation":"North
                    and South took 48 card points, less than half: an honourable loss.
                    East and West took 72 card points but ended dirty, as no king
                    cleaned the queen from an early trick: a piss game. A team must
                    be clean and have 61 card points to earn a game point, so nobody
                    wins the round.","teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false,"loss":"honourable_loss","game_points_earned":0},"east_west":{"card_points":72,"trick_count":6,"dirty":true,"loss":"piss_game","game_points_earned":0}},"verdict":"too_few_points"},"game_points":{"north_south":0,"east_west":0},"deck":["2S","KS","KH","KD","3D","JS","6H","QD","4D","AS","7S","3C","8S","TH","AC","7C","JC","8C","JH","TC","9C","5H","3H","7H","KC","5D","AH","TS","6C","8H","6D","QH","4C","6S","2C","2H","5C","9D","QC","2D","JD","QS","7D","9H","AD","5S","4H","3S","9S","TD","8D","4S"],"salt":"d7bee2b584bba027c1937f8a98c33e5e"}


                    '
                trick_won:
                  value: 'id: 121-fa9af63a

                    data: {"type":"trick_won","seq":121,"at":"2026-12-25T12:00:45Z","seat":"west","card_points":0,"teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false},"east_west":{"card_points":72,"trick_count":6,"dirty":true}},"draws":[],"stock_count":0,"effects":[]}


                    id: 122-fa9af63a

                    data: {"type":"round_finished","seq":122,"at":"2026-12-25T12:00:45Z","number":1,"result":{"winner":null,"explanation":"North
                    and South took 48 card points, less than half: an honourable loss.
                    East and West took 72 card points but ended dirty, as no king
                    cleaned the queen from an early trick: a piss game. A team must
                    be clean and have 61 card points to earn a game point, so nobody
                    wins the round.","teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false,"loss":"honourable_loss","game_points_earned":0},"east_west":{"card_points":72,"trick_count":6,"dirty":true,"loss":"piss_game","game_points_earned":0}},"verdict":"too_few_points"},"game_points":{"north_south":0,"east_west":0},"deck":["2S","KS","KH","KD","3D","JS","6H","QD","4D","AS","7S","3C","8S","TH","AC","7C","JC","8C","JH","TC","9C","5H","3H","7H","KC","5D","AH","TS","6C","8H","6D","QH","4C","6S","2C","2H","5C","9D","QC","2D","JD","QS","7D","9H","AD","5S","4H","3S","9S","TD","8D","4S"],"salt":"d7bee2b584bba027c1937f8a98c33e5e"}


                    '
                round_finished:
                  value: 'id: 122-fa9af63a

                    data: {"type":"round_finished","seq":122,"at":"2026-12-25T12:00:45Z","number":1,"result":{"winner":null,"explanation":"North
                    and South took 48 card points, less than half: an honourable loss.
                    East and West took 72 card points but ended dirty, as no king
                    cleaned the queen from an early trick: a piss game. A team must
                    be clean and have 61 card points to earn a game point, so nobody
                    wins the round.","teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false,"loss":"honourable_loss","game_points_earned":0},"east_west":{"card_points":72,"trick_count":6,"dirty":true,"loss":"piss_game","game_points_earned":0}},"verdict":"too_few_points"},"game_points":{"north_south":0,"east_west":0},"deck":["2S","KS","KH","KD","3D","JS","6H","QD","4D","AS","7S","3C","8S","TH","AC","7C","JC","8C","JH","TC","9C","5H","3H","7H","KC","5D","AH","TS","6C","8H","6D","QH","4C","6S","2C","2H","5C","9D","QC","2D","JD","QS","7D","9H","AD","5S","4H","3S","9S","TD","8D","4S"],"salt":"d7bee2b584bba027c1937f8a98c33e5e"}


                    '
                round_dealt:
                  value: 'id: 123-08f02ee7

                    data: {"type":"round_dealt","seq":123,"at":"2026-12-25T12:00:48Z","number":2,"dealer":"south","stacked":true,"seal":"71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5","hand":["AS","2H","3C","5C","6D","6C"],"hand_counts":{"north":6,"east":6,"south":6,"west":6},"stock_count":28}


                    id: 124-08f02ee7

                    data: {"type":"turn_started","seq":124,"at":"2026-12-25T12:00:48Z","seat":"west","deadline":null,"legal_moves":null}


                    id: 125-08f02ee7

                    data: {"type":"card_played","seq":125,"at":"2026-12-25T12:00:48Z","seat":"west","card":"KS","from_stock":false,"by":"bot","holder":"west","trick_points":4}


                    id: 126-08f02ee7

                    data: {"type":"turn_started","seq":126,"at":"2026-12-25T12:00:48Z","seat":"north","deadline":null,"legal_moves":null}


                    id: 127-08f02ee7

                    data: {"type":"card_played","seq":127,"at":"2026-12-25T12:00:48Z","seat":"north","card":"QC","from_stock":false,"by":"bot","holder":"west","trick_points":7}


                    id: 128-08f02ee7

                    data: {"type":"turn_started","seq":128,"at":"2026-12-25T12:00:48Z","seat":"east","deadline":null,"legal_moves":null}


                    id: 129-08f02ee7

                    data: {"type":"card_played","seq":129,"at":"2026-12-25T12:00:48Z","seat":"east","card":"AC","from_stock":false,"by":"bot","holder":"west","trick_points":18}


                    id: 130-08f02ee7

                    data: {"type":"turn_started","seq":130,"at":"2026-12-25T12:00:48Z","seat":"south","deadline":"2026-12-25T12:01:18Z","legal_moves":["AS","2H","3C","5C","6D","6C"]}


                    '
                game_paused:
                  value: 'id: 131-489848dd

                    data: {"type":"game_paused","seq":131,"at":"2026-12-25T12:00:51Z"}


                    '
                game_resumed:
                  value: 'id: 132-7f46b8ef

                    data: {"type":"game_resumed","seq":132,"at":"2026-12-25T12:00:54Z"}


                    id: 133-7f46b8ef

                    data: {"type":"turn_started","seq":133,"at":"2026-12-25T12:00:54Z","seat":"south","deadline":"2026-12-25T12:01:21Z","legal_moves":["AS","2H","3C","5C","6D","6C"]}


                    '
                last_round_called:
                  value: 'id: 134-6df31701

                    data: {"type":"last_round_called","seq":134,"at":"2026-12-25T12:00:57Z","ending":"time"}


                    '
                seat_changed:
                  value: 'id: 135-b7845568

                    data: {"type":"seat_changed","seq":135,"at":"2026-12-25T12:01:00Z","seat":"north","player":{"name":null,"kind":"invite","claimed":false,"away":false,"level":null,"ref":null,"bank_seconds":null},"by":"host","token_replaced":false}


                    '
                game_finished:
                  value: 'id: 136-a531fa86

                    data: {"type":"game_finished","seq":136,"at":"2026-12-25T12:01:03Z","winner":"north_south","resigned_by":"east_west","game_points":{"north_south":0,"east_west":0},"by":"host","ending":"resigned","lineup":[{"seat":"north","ref":null,"kind":"bot","moves":{"player":0,"clock":0,"bot":13},"claimed":true,"tokens_replaced":0},{"seat":"north","ref":null,"kind":"invite","moves":{"player":0,"clock":0,"bot":0},"claimed":false,"tokens_replaced":0},{"seat":"east","ref":null,"kind":"bot","moves":{"player":0,"clock":0,"bot":13},"claimed":true,"tokens_replaced":0},{"seat":"south","ref":null,"kind":"token","moves":{"player":13,"clock":0,"bot":0},"claimed":true,"tokens_replaced":0},{"seat":"west","ref":null,"kind":"bot","moves":{"player":0,"clock":0,"bot":13},"claimed":true,"tokens_replaced":0}]}


                    '
                rematch_created:
                  value: 'id: 137-92ef0ab4

                    data: {"type":"rematch_created","seq":137,"at":"2026-12-25T12:01:06Z","rematch_id":"cc31885f8ea8ffc47431c4b2ea820c5c"}


                    '
                view:
                  value: 'id: 118-fa9af63a

                    data: {"type":"card_played","seq":118,"at":"2026-12-25T12:00:45Z","seat":"south","card":"6S","from_stock":false,"by":"player","holder":"south","trick_points":0}


                    id: 119-fa9af63a

                    data: {"type":"turn_started","seq":119,"at":"2026-12-25T12:00:45Z","seat":"west","deadline":null,"legal_moves":null}


                    id: 120-fa9af63a

                    data: {"type":"card_played","seq":120,"at":"2026-12-25T12:00:45Z","seat":"west","card":"6D","from_stock":false,"by":"bot","holder":"west","trick_points":0}


                    id: 121-fa9af63a

                    data: {"type":"trick_won","seq":121,"at":"2026-12-25T12:00:45Z","seat":"west","card_points":0,"teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false},"east_west":{"card_points":72,"trick_count":6,"dirty":true}},"draws":[],"stock_count":0,"effects":[]}


                    id: 122-fa9af63a

                    data: {"type":"round_finished","seq":122,"at":"2026-12-25T12:00:45Z","number":1,"result":{"winner":null,"explanation":"North
                    and South took 48 card points, less than half: an honourable loss.
                    East and West took 72 card points but ended dirty, as no king
                    cleaned the queen from an early trick: a piss game. A team must
                    be clean and have 61 card points to earn a game point, so nobody
                    wins the round.","teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false,"loss":"honourable_loss","game_points_earned":0},"east_west":{"card_points":72,"trick_count":6,"dirty":true,"loss":"piss_game","game_points_earned":0}},"verdict":"too_few_points"},"game_points":{"north_south":0,"east_west":0},"deck":["2S","KS","KH","KD","3D","JS","6H","QD","4D","AS","7S","3C","8S","TH","AC","7C","JC","8C","JH","TC","9C","5H","3H","7H","KC","5D","AH","TS","6C","8H","6D","QH","4C","6S","2C","2H","5C","9D","QC","2D","JD","QS","7D","9H","AD","5S","4H","3S","9S","TD","8D","4S"],"salt":"d7bee2b584bba027c1937f8a98c33e5e"}


                    event: view

                    data: {"ruleset":"ristiklappi","rules":{"refill_to":5,"stock_play":"lead","cleaning":true,"queen_voids_king":true,"lead_limit":true,"minority_wins":false,"payouts":{"honourable_loss":1,"piss_game":1,"lappi":1,"kortiton_lappi":1,"piss_lappi":1},"sweep_bonus":0,"target":7},"turn_seconds":30,"auto_deal":false,"players":{"north":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null},"east":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null},"south":{"name":null,"kind":"token","claimed":true,"away":false,"level":null,"ref":null,"bank_seconds":null},"west":{"name":null,"kind":"bot","claimed":true,"away":false,"level":"normal","ref":null,"bank_seconds":null}},"id":"cc31885f8ea8ffc4990e07e15da99792","version":122,"phase":"awaiting_deal","expires_at":"2027-01-24T12:00:45Z","next_dealer":"south","game_points":{"north_south":0,"east_west":0},"winner":null,"resigned_by":null,"rematch_id":null,"round":{"turned_up":null,"stock_count":0,"hand_counts":{"north":0,"east":0,"south":0,"west":0},"trick":{"plays":[],"winner":null,"card_points":0,"effects":[],"holder":null},"teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false},"east_west":{"card_points":72,"trick_count":6,"dirty":true}},"number":1,"dealer":"east","stacked":true,"seal":"36be874ef4f22f508a57648af627f18fa74135490569c4a06e21cbfe736e64e1","turn":null,"deadline":null,"last_trick":{"plays":[{"seat":"north","card":"6H","from_stock":false},{"seat":"east","card":"6C","from_stock":false},{"seat":"south","card":"6S","from_stock":false},{"seat":"west","card":"6D","from_stock":false}],"winner":"west","card_points":0,"effects":[],"holder":"west"},"result":{"winner":null,"explanation":"North
                    and South took 48 card points, less than half: an honourable loss.
                    East and West took 72 card points but ended dirty, as no king
                    cleaned the queen from an early trick: a piss game. A team must
                    be clean and have 61 card points to earn a game point, so nobody
                    wins the round.","teams":{"north_south":{"card_points":48,"trick_count":7,"dirty":false,"loss":"honourable_loss","game_points_earned":0},"east_west":{"card_points":72,"trick_count":6,"dirty":true,"loss":"piss_game","game_points_earned":0}},"verdict":"too_few_points"},"deal_source":"chosen"},"you":{"seat":"south","hand":[],"legal_moves":[]},"metadata":null,"notify":[],"seats_may":["deal","resign","rematch"],"away_after":null,"unaided":false,"rematch_of":null,"cursor":"122-fa9af63a","ending":null,"paused":false,"last_round":null,"bank_seconds":null,"waiting":false,"restored_at":null}


                    '
                heartbeat:
                  value: 'event: heartbeat

                    data: {"version":122,"now":"2026-12-25T12:00:45Z"}


                    '
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          $ref: '#/components/responses/Problem409_2'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429_2'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/seats/{seat}/claim:
    post:
      operationId: claim_seat
      tags:
      - seats
      summary: Claim a seat
      description: The bearer is the seat's invite, which works once. If the answer
        is lost, a retry with the same `Idempotency-Key` gets the token. Without a
        key, the host must make a new invite.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: seat
        in: path
        description: The seat.
        required: true
        schema:
          $ref: '#/components/schemas/Seat'
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimRequest'
            example:
              name: Player 2
      responses:
        '200':
          description: Holds the outcome of a claim as the seat sees it, and the seat's
            token.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClaimedSeat'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: Player 2
                      kind: invite
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 130
                  phase: playing
                  expires_at: '2027-01-24T12:00:57Z'
                  next_dealer: west
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 5
                      east: 5
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: west
                        card: KS
                        from_stock: false
                      - seat: north
                        card: QC
                        from_stock: false
                      - seat: east
                        card: AC
                        from_stock: false
                      winner: null
                      card_points: 18
                      effects: []
                      holder: west
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 2
                    dealer: south
                    stacked: true
                    seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                    turn: south
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you:
                    seat: north
                    hand:
                    - AD
                    - 2S
                    - 4S
                    - 8D
                    - TH
                    legal_moves: []
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 130-6df31701
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: seat_changed
                  seq: 130
                  at: '2026-12-25T12:00:57Z'
                  seat: north
                  player:
                    name: Player 2
                    kind: invite
                    claimed: true
                    away: false
                    level: null
                    ref: null
                    bank_seconds: null
                  by: player
                  token_replaced: false
                token: rk_U6BVuYKTD_LXMEYXytvF-07r6IU2XLy-
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`game_finished`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_finished:
                  $ref: '#/components/examples/game_finished'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/seats/{seat}:
    put:
      operationId: hand_over_seat
      tags:
      - seats
      summary: Hand over a seat
      description: The host may give any seat to a new token, a new invite or a bot.
        A seat may leave its own to a bot. The old token stops working, and its streams
        close. The host may do so after the finish too. It is then made in every later
        rematch too, where the same person or bot has the seat.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: seat
        in: path
        description: The seat.
        required: true
        schema:
          $ref: '#/components/schemas/Seat'
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandoverRequest'
            example:
              kind: bot
      responses:
        '200':
          description: 'Holds the outcome of a handover, and the seat''s new secret
            if it has one.


            The host gets the host''s view, with `metadata`. A player who has left
            the seat gets the public

            view, with no hand.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandedOverSeat'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: invite
                      claimed: false
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 129
                  phase: playing
                  expires_at: '2027-01-24T12:00:54Z'
                  next_dealer: west
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 5
                      east: 5
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: west
                        card: KS
                        from_stock: false
                      - seat: north
                        card: QC
                        from_stock: false
                      - seat: east
                        card: AC
                        from_stock: false
                      winner: null
                      card_points: 18
                      effects: []
                      holder: west
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 2
                    dealer: south
                    stacked: true
                    seal: 71c245bf061bda37d23992f8c036b072c3cd3c7c4e648659198043530d3055f5
                    turn: south
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 129-7f46b8ef
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events:
                - type: seat_changed
                  seq: 129
                  at: '2026-12-25T12:00:54Z'
                  seat: north
                  player:
                    name: null
                    kind: invite
                    claimed: false
                    away: false
                    level: null
                    ref: null
                    bank_seconds: null
                  by: host
                  token_replaced: false
                token: null
                invite: rk_s2O7Sgs9Zv6mzXgNmq78W_-Vhb4Wa5Bx
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_3'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/seats/{seat}/return:
    post:
      operationId: return_to_seat
      tags:
      - seats
      summary: Return to a seat
      description: Send the seat's own token. This ends the seat's absence, if it
        was away, and goes on with a game that is `waiting` after a restore. It also
        makes the deal that `auto_deal` held back because no person moved in the last
        round.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: seat
        in: path
        description: The seat.
        required: true
        schema:
          $ref: '#/components/schemas/Seat'
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReturnRequest'
            example: {}
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: null
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: null
                      bank_seconds: null
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: null
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 16
                  phase: playing
                  expires_at: '2027-01-24T12:00:12Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 27
                    hand_counts:
                      north: 4
                      east: 4
                      south: 6
                      west: 5
                    trick:
                      plays:
                      - seat: north
                        card: 7H
                        from_stock: false
                      - seat: east
                        card: 7C
                        from_stock: false
                      winner: null
                      card_points: 0
                      effects: []
                      holder: east
                    teams:
                      north_south:
                        card_points: 36
                        trick_count: 1
                        dirty: true
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: null
                    last_trick:
                      plays:
                      - seat: south
                        card: AH
                        from_stock: true
                      - seat: west
                        card: AS
                        from_stock: false
                      - seat: north
                        card: AC
                        from_stock: false
                      - seat: east
                        card: QD
                        from_stock: false
                      winner: north
                      card_points: 36
                      effects:
                      - dirtied
                      holder: north
                    result: null
                    deal_source: seeded
                  you:
                    seat: south
                    hand:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                    legal_moves:
                    - 3D
                    - 4D
                    - 5H
                    - 8S
                    - TC
                    - JC
                  metadata: null
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 16-45ccef42
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: null
                  waiting: false
                  restored_at: null
                events: []
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/pause:
    post:
      operationId: pause
      tags:
      - hosting
      summary: Pause a game
      description: The clock and the bots stop, and a play or a deal gets `game_paused`.
        Seats can still change hands, and the game can be ended. A paused game expires
        like an idle one. Asking again changes nothing.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PauseRequest'
            example: {}
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: 30
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: user-17
                      bank_seconds: 300
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 4
                  phase: playing
                  expires_at: '2027-01-24T12:00:09Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 6
                      east: 6
                      south: 6
                      west: 6
                    trick:
                      plays: []
                      winner: null
                      card_points: 0
                      effects: []
                      holder: null
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 4-45ccef42
                  ending: null
                  paused: true
                  last_round: null
                  bank_seconds: 300
                  waiting: false
                  restored_at: null
                events:
                - type: game_paused
                  seq: 4
                  at: '2026-12-25T12:00:09Z'
          links:
            resume:
              operationId: resume
              parameters:
                id: $response.body#/game/id
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_3'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/resume:
    post:
      operationId: resume
      tags:
      - hosting
      summary: Resume a game
      description: The turn goes on with the time that it had left, or `auto_deal`
        makes the deal that is due. In a game that is `waiting` after a restore, the
        turn starts afresh. Asking again changes nothing.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PauseRequest'
            example: {}
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: 30
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: user-17
                      bank_seconds: 300
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 6
                  phase: playing
                  expires_at: '2027-01-24T12:29:09Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 6
                      east: 6
                      south: 6
                      west: 6
                    trick:
                      plays: []
                      winner: null
                      card_points: 0
                      effects: []
                      holder: null
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: '2026-12-25T12:05:39Z'
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 6-afad41f3
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: 300
                  waiting: false
                  restored_at: null
                events:
                - type: game_resumed
                  seq: 5
                  at: '2026-12-25T12:00:12Z'
                - type: turn_started
                  seq: 6
                  at: '2026-12-25T12:00:12Z'
                  seat: south
                  deadline: '2026-12-25T12:05:39Z'
                  legal_moves: null
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/finish:
    post:
      operationId: finish
      tags:
      - hosting
      summary: End a game
      description: Game points stand, and a round in play gets no result. With `time`,
        the team that is ahead wins. With `after_round`, the round is played out first,
        and the view has the ending in `last_round` meanwhile. If a team reaches the
        target in it, the ending is `played`.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      - name: Prefer
        in: header
        description: '`return=minimal` asks for a 204, unless the answer has a token
          or an invite. It is for a client that follows the stream.'
        required: false
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishRequest'
            example:
              ending: no_show
              winner: north_south
      responses:
        '200':
          description: Holds the game as it is now, and the events that the request
            caused.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: 30
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: user-17
                      bank_seconds: 300
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 8
                  phase: finished
                  expires_at: '2027-01-24T12:00:18Z'
                  next_dealer: null
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: north_south
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 6
                      east: 6
                      south: 6
                      west: 6
                    trick:
                      plays: []
                      winner: null
                      card_points: 0
                      effects: []
                      holder: null
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: null
                    deadline: null
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 8-c010a197
                  ending: no_show
                  paused: false
                  last_round: null
                  bank_seconds: 300
                  waiting: false
                  restored_at: null
                events:
                - type: game_finished
                  seq: 8
                  at: '2026-12-25T12:00:18Z'
                  winner: north_south
                  resigned_by: null
                  game_points:
                    north_south: 0
                    east_west: 0
                  by: host
                  ending: no_show
                  lineup:
                  - seat: north
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: east
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
                  - seat: south
                    ref: user-17
                    kind: token
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 1
                  - seat: west
                    ref: null
                    kind: bot
                    moves:
                      player: 0
                      clock: 0
                      bot: 0
                    claimed: true
                    tokens_replaced: 0
          links:
            rematch:
              operationId: rematch
              parameters:
                id: $response.body#/game/id
            get_record:
              operationId: get_record
              parameters:
                id: $response.body#/game/id
            get_certificate:
              operationId: get_certificate
              parameters:
                id: $response.body#/game/id
        '204':
          description: Done, and `Prefer` asked for no body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`stale_version`, `game_finished`, `wrong_ending`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
                game_finished:
                  $ref: '#/components/examples/game_finished'
                wrong_ending:
                  $ref: '#/components/examples/wrong_ending'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/tokens/{role}:
    put:
      operationId: replace_token
      tags:
      - hosting
      summary: Replace a token
      description: The old token stops working, here and in later rematches, and its
        streams close. The player stays the same. A seat whose invite is unclaimed
        gets a new `invite` instead. Everybody is told of a seat's new token, as it
        shows the host that seat's hand. A host's old token can still retry this one
        request, with the same `Idempotency-Key`.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: role
        in: path
        description: Whose token to replace.
        required: true
        schema:
          $ref: '#/components/schemas/TokenRole'
      - name: Idempotency-Key
        in: header
        description: New for each request and the same for its retries, which change
          nothing.
        required: false
        schema:
          type: string
          pattern: ^[!-~]{16,255}$
      responses:
        '200':
          description: Holds the host's view of the game, and the new token or invite.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplacedToken'
              example:
                game:
                  ruleset: ristiklappi
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                  turn_seconds: 30
                  auto_deal: false
                  players:
                    north:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    east:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                    south:
                      name: null
                      kind: token
                      claimed: true
                      away: false
                      level: null
                      ref: user-17
                      bank_seconds: 300
                    west:
                      name: null
                      kind: bot
                      claimed: true
                      away: false
                      level: normal
                      ref: null
                      bank_seconds: 300
                  id: cc31885f8ea8ffc4990e07e15da99792
                  version: 7
                  phase: playing
                  expires_at: '2027-01-24T12:29:09Z'
                  next_dealer: south
                  game_points:
                    north_south: 0
                    east_west: 0
                  winner: null
                  resigned_by: null
                  rematch_id: null
                  round:
                    turned_up: null
                    stock_count: 28
                    hand_counts:
                      north: 6
                      east: 6
                      south: 6
                      west: 6
                    trick:
                      plays: []
                      winner: null
                      card_points: 0
                      effects: []
                      holder: null
                    teams:
                      north_south:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                      east_west:
                        card_points: 0
                        trick_count: 0
                        dirty: false
                    number: 1
                    dealer: east
                    stacked: true
                    seal: 6f76410b74c6cf5492e7c540fab23aaabee4fde5569c7381215081c633db5c80
                    turn: south
                    deadline: '2026-12-25T12:05:39Z'
                    last_trick: null
                    result: null
                    deal_source: seeded
                  you: null
                  metadata: {}
                  notify: []
                  seats_may:
                  - deal
                  - resign
                  - rematch
                  away_after: null
                  unaided: false
                  rematch_of: null
                  cursor: 7-327a794a
                  ending: null
                  paused: false
                  last_round: null
                  bank_seconds: 300
                  waiting: false
                  restored_at: null
                events:
                - type: seat_changed
                  seq: 7
                  at: '2026-12-25T12:00:15Z'
                  seat: south
                  player:
                    name: null
                    kind: token
                    claimed: true
                    away: false
                    level: null
                    ref: user-17
                    bank_seconds: 300
                  by: host
                  token_replaced: true
                token: rk_jWxcNLWDRZCMgfO4XvSBUTszBPLSfcMN
                invite: null
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          description: '`game_too_long`, `seat_has_no_token`, `idempotency_key_reused`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_too_long:
                  $ref: '#/components/examples/game_too_long'
                seat_has_no_token:
                  $ref: '#/components/examples/seat_has_no_token'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/hint:
    get:
      operationId: get_hint
      tags:
      - advice
      summary: Get a hint
      description: Only the seat on turn may ask, and the hint uses only what that
        seat can see. Each move has its chances, a grade and a reason.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Says what the seat on turn should play.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                move: 6D
                moves:
                - move: 6D
                  win_chance: 0.25
                  loss_chance: 0.49
                  cost: 0.0
                  grade: best
                  facts:
                  - dirties_them
                  - opponents_take
                  contrasts:
                  - gives_fewer_points
                  - keeps_dear_card
                  - keeps_every_rank
                  reason: You cannot take this trick, but the queen makes the opponents
                    dirty. The ace of spades would give the opponents 11 points.
                - move: 6C
                  win_chance: 0.25
                  loss_chance: 0.49
                  cost: 0.0
                  grade: best
                  facts:
                  - dirties_them
                  - opponents_take
                  contrasts:
                  - gives_fewer_points
                  - keeps_dear_card
                  - keeps_every_rank
                  reason: You cannot take this trick, but the queen makes the opponents
                    dirty. The ace of spades would give the opponents 11 points.
                - move: 2H
                  win_chance: 0.25
                  loss_chance: 0.5
                  cost: 0.5
                  grade: as_good
                  facts:
                  - dirties_them
                  - opponents_take
                  contrasts:
                  - keeps_likelier_match
                  - keeps_every_rank
                  reason: You cannot take this trick, but the queen makes the opponents
                    dirty. That is about as good as the six of diamonds.
                - move: 3C
                  win_chance: 0.25
                  loss_chance: 0.5
                  cost: 0.5
                  grade: as_good
                  facts:
                  - dirties_them
                  - opponents_take
                  contrasts:
                  - keeps_likelier_match
                  - keeps_every_rank
                  reason: You cannot take this trick, but the queen makes the opponents
                    dirty. That is about as good as the six of diamonds.
                - move: 5C
                  win_chance: 0.25
                  loss_chance: 0.5
                  cost: 0.5
                  grade: as_good
                  facts:
                  - dirties_them
                  - opponents_take
                  contrasts:
                  - keeps_likelier_match
                  - keeps_every_rank
                  reason: You cannot take this trick, but the queen makes the opponents
                    dirty. That is about as good as the six of diamonds.
                - move: AS
                  win_chance: 0.17
                  loss_chance: 0.59
                  cost: 9.0
                  grade: mistake
                  facts:
                  - dirties_them
                  - opponents_take
                  - gives_points
                  contrasts:
                  - gives_fewer_points
                  - keeps_dear_card
                  - keeps_every_rank
                  reason: You cannot take this trick, and your ace gives away 11 points,
                    but the queen makes the opponents dirty. The six of diamonds would
                    cost less.
                decided: null
                figure: win_chance
                version: 128
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          description: '`not_your_turn`, `no_round_in_progress`, `game_finished`,
            `seat_away`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                no_round_in_progress:
                  $ref: '#/components/examples/no_round_in_progress'
                game_finished:
                  $ref: '#/components/examples/game_finished'
                seat_away:
                  $ref: '#/components/examples/seat_away'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/rounds/{number}/review:
    get:
      operationId: get_review
      tags:
      - advice
      summary: Review a round
      description: Any role may ask, once the round or the game is over. Each step
        says who made the move, how good it was and why. It has all four hands, so
        a client can replay the round with open cards. Only the host may review a
        duplicate deal that was not played out.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      - name: number
        in: path
        description: Rounds count from 1.
        required: true
        schema:
          type: integer
          examples:
          - 1
          minimum: 0
          maximum: 1000000000000000
      responses:
        '200':
          description: Goes through a round that is over, move by move.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                number: 2
                opening_chances:
                  north_south: 0.41
                  east_west: 0.38
                steps:
                - seat: west
                  by: bot
                  move: KS
                  card: KS
                  barred_by: null
                  hands:
                    north:
                    - AD
                    - 2S
                    - 4S
                    - 8D
                    - TH
                    - QC
                    east:
                    - AC
                    - 4D
                    - 5D
                    - 9C
                    - TC
                    - KC
                    south:
                    - AS
                    - 2H
                    - 3C
                    - 5C
                    - 6D
                    - 6C
                    west:
                    - 3S
                    - 7S
                    - 8H
                    - 8C
                    - QD
                    - KS
                  stock_count: 28
                  trick_number: 1
                  trick:
                    plays:
                    - seat: west
                      card: KS
                      from_stock: false
                    winner: null
                    card_points: 4
                    effects: []
                    holder: west
                  teams:
                    north_south:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                    east_west:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                  chances:
                    north_south: 0.34
                    east_west: 0.4
                  win_chance: 0.35
                  loss_chance: 0.4
                  cost: 3.5
                  figure: win_chance
                  grade: inaccuracy
                  facts:
                  - spends_king
                  - holds_trick
                  - risks_points
                  contrasts:
                  - likelier_trick
                  - keeps_king
                  - keeps_likelier_match
                  - keeps_every_rank
                  reason: Leading your king risked 4 points, with three unseen cards
                    to match it. The eight of hearts would have been harder to match.
                  best_move: 8H
                  best_win_chance: 0.42
                  best_loss_chance: 0.4
                  best_reason: Leading your eight would have risked no points, with
                    two unseen cards to match it. The three of spades would have been
                    easier to match.
                - seat: north
                  by: bot
                  move: QC
                  card: QC
                  barred_by: null
                  hands:
                    north:
                    - AD
                    - 2S
                    - 4S
                    - 8D
                    - TH
                    - QC
                    east:
                    - AC
                    - 4D
                    - 5D
                    - 9C
                    - TC
                    - KC
                    south:
                    - AS
                    - 2H
                    - 3C
                    - 5C
                    - 6D
                    - 6C
                    west:
                    - 3S
                    - 7S
                    - 8H
                    - 8C
                    - QD
                  stock_count: 28
                  trick_number: 1
                  trick:
                    plays:
                    - seat: west
                      card: KS
                      from_stock: false
                    - seat: north
                      card: QC
                      from_stock: false
                    winner: null
                    card_points: 7
                    effects: []
                    holder: west
                  teams:
                    north_south:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                    east_west:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                  chances:
                    north_south: 0.34
                    east_west: 0.45
                  win_chance: 0.32
                  loss_chance: 0.41
                  cost: 0.0
                  figure: null
                  grade: as_good
                  facts:
                  - may_dirty_them
                  - opponents_hold
                  - risks_points
                  contrasts:
                  - spares_us_a_queen
                  - gives_fewer_points
                  reason: The opponents held the trick at that point, and your queen
                    dirtied whichever team took the trick. That was about as good
                    as the two of spades.
                  best_move: 2S
                  best_win_chance: 0.32
                  best_loss_chance: 0.41
                  best_reason: The opponents would have held the trick at that point,
                    so you would have thrown a card with no points. The ten of hearts
                    would have risked 10 points.
                - seat: east
                  by: bot
                  move: AC
                  card: AC
                  barred_by: null
                  hands:
                    north:
                    - AD
                    - 2S
                    - 4S
                    - 8D
                    - TH
                    east:
                    - AC
                    - 4D
                    - 5D
                    - 9C
                    - TC
                    - KC
                    south:
                    - AS
                    - 2H
                    - 3C
                    - 5C
                    - 6D
                    - 6C
                    west:
                    - 3S
                    - 7S
                    - 8H
                    - 8C
                    - QD
                  stock_count: 28
                  trick_number: 1
                  trick:
                    plays:
                    - seat: west
                      card: KS
                      from_stock: false
                    - seat: north
                      card: QC
                      from_stock: false
                    - seat: east
                      card: AC
                      from_stock: false
                    winner: null
                    card_points: 18
                    effects: []
                    holder: west
                  teams:
                    north_south:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                    east_west:
                      card_points: 0
                      trick_count: 0
                      dirty: false
                  chances:
                    north_south: 0.32
                    east_west: 0.45
                  win_chance: 0.48
                  loss_chance: 0.27
                  cost: 0.0
                  figure: null
                  grade: as_good
                  facts:
                  - may_dirty_us
                  - partner_holds
                  - risks_points
                  - keeps_king
                  contrasts: []
                  reason: Your partner held the trick at that point, so your ace fed
                    it 11 points, and the queen dirtied whichever team took the trick.
                    That was about as good as the ten of clubs.
                  best_move: TC
                  best_win_chance: 0.48
                  best_loss_chance: 0.27
                  best_reason: Your partner would have held the trick at that point,
                    so your ten would have fed it 10 points, and the queen would have
                    dirtied whichever team took the trick. Any other card would have
                    done about as well.
                turning_points: []
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404_2'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          description: '`round_in_progress`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                round_in_progress:
                  $ref: '#/components/examples/round_in_progress'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/games/{id}/certificate:
    get:
      operationId: get_certificate
      tags:
      - certificates
      summary: Get the certificate
      description: Any role may ask, once the game is over. The payload has `game_id`,
        `issued_to`, `app`, `rematch_of`, `created_at`, `finished_at`, `restored_at`,
        `unaided`, the final `game_points`, the `players` at the finish, the `lineup`
        and the `record`. `moves_by` says who made each of the record's moves. Somebody
        who was seated after the finish gets a spectator's certificate.
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: The game's id.
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Holds the signed result of a game.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Certificate'
              example:
                certificate: eyJhbGciOiJFUzI1NiIsImtpZCI6Ik….eyJnYW1lX2lkIjoi….MkcVq3Zb…
        '400':
          $ref: '#/components/responses/Problem400_2'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '405':
          $ref: '#/components/responses/Problem405'
        '409':
          description: '`game_not_finished`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /.well-known/jwks.json:
    get:
      operationId: list_public_keys
      tags:
      - certificates
      summary: List the public keys
      description: Any JOSE library can verify a certificate with these. Its `kid`
        names the key.
      security: []
      parameters: []
      responses:
        '200':
          description: Holds the keys that verify this service's certificates, retired
            ones too.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicKeys'
              example:
                keys:
                - kty: EC
                  crv: P-256
                  x: pPWxTQCn3WArJtZAet2Ho2ooo7_o4KvKL8FrhPVHdkw
                  y: rfLOdrGa85NKAsxANsLZ6NEdkHCryK0wAII7xIyC_PI
                  kid: aQE2WtVMjvY-EVlDfEQz1JXlcLaWxB_OMWjd0ZRSSPM
                  alg: ES256
                  use: sig
        '400':
          $ref: '#/components/responses/Problem400_3'
        '405':
          $ref: '#/components/responses/Problem405_2'
        '414':
          $ref: '#/components/responses/Problem414_2'
        '431':
          $ref: '#/components/responses/Problem431_2'
        '500':
          $ref: '#/components/responses/Problem500_2'
        '503':
          $ref: '#/components/responses/Problem503_3'
  /v1/rulesets:
    get:
      operationId: list_rulesets
      tags:
      - rulings
      summary: List the rulesets
      description: Each ruleset comes with all its options.
      security: []
      parameters: []
      responses:
        '200':
          description: Lists the rulesets that a game or a ruling may name.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulesets'
              example:
                rulesets:
                - name: ristiklappi
                  description: Hands refill to five, only the leader may play from
                    the stock, and an early queen dirties a team until a late king
                    cleans it. Only a clean team with 61 card points earns a game
                    point.
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                - name: ristiklappi_six_card
                  description: Ristiklappi with hands that refill to six, where anybody
                    may play from the stock. A clean team beats a dirty one with as
                    few as 4 card points.
                  rules:
                    refill_to: 6
                    stock_play: any
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: true
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
                - name: ristikontra
                  description: 'The plain game: six cards and no dirt. Taking all
                    120 card points earns a bonus.'
                  rules:
                    refill_to: 6
                    stock_play: any
                    cleaning: false
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: true
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 1
                    target: 7
                - name: ristiklappi_strict
                  description: Another name for Ristiklappi, in which only a clean
                    team with 61 card points earns a game point.
                  rules:
                    refill_to: 5
                    stock_play: lead
                    cleaning: true
                    queen_voids_king: true
                    lead_limit: true
                    minority_wins: false
                    payouts:
                      honourable_loss: 1
                      piss_game: 1
                      lappi: 1
                      kortiton_lappi: 1
                      piss_lappi: 1
                    sweep_bonus: 0
                    target: 7
        '400':
          $ref: '#/components/responses/Problem400_2'
        '405':
          $ref: '#/components/responses/Problem405'
        '414':
          $ref: '#/components/responses/Problem414'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/trick:
    post:
      operationId: rule_on_trick
      tags:
      - rulings
      summary: Rule on a trick
      description: The last card of the rank that was led wins. Suits never matter,
        so bare ranks will do. With fewer than four cards, the answer is the card
        that holds the trick so far.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrickQuestion'
            example:
              cards:
              - K
              - '3'
              - '10'
              - K
      responses:
        '200':
          description: Says which card wins a trick, and what the trick is worth.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrickRuling'
              example:
                winning_index: 3
                card_points: 18
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_4'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/position:
    post:
      operationId: rule_on_position
      tags:
      - rulings
      summary: Rule on a position
      description: Every play of the round so far is judged. Given the hand of the
        seat to play, the answer lists that seat's moves. A refusal of a play has
        its `play_index`.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionQuestion'
            example:
              dealer: west
              plays:
              - card: 7H
              hand:
              - AS
              - 7D
              - 9C
              - TH
              - QS
              - KD
      responses:
        '200':
          description: Shows how a round stands after the given plays.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionRuling'
              example:
                turned_up: null
                stock_count: 28
                hand_counts:
                  north: 5
                  east: 6
                  south: 6
                  west: 6
                trick:
                  plays:
                  - seat: north
                    card: 7H
                    from_stock: false
                  winner: null
                  card_points: 0
                  effects: []
                  holder: north
                teams:
                  north_south:
                    card_points: 0
                    trick_count: 0
                    dirty: false
                  east_west:
                    card_points: 0
                    trick_count: 0
                    dirty: false
                turn: east
                tricks: []
                legal_moves:
                - AS
                - 7D
                - 9C
                - TH
                - QS
                - KD
                refused:
                - move: stock
                  code: stock_play_not_allowed
                  detail: Only the seat that leads may play from the stock.
                result: null
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_5'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/hint:
    post:
      operationId: rule_on_hint
      tags:
      - rulings
      summary: Get a hint for a position
      description: The hint is the one that a stored game would give to the seat that
        has this hand.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintQuestion'
            example:
              dealer: west
              plays:
              - card: 7H
              hand:
              - AS
              - 7D
              - 9C
              - TH
              - QS
              - KD
      responses:
        '200':
          description: Says what to play in a position.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintRuling'
              example:
                move: 7D
                moves:
                - move: 7D
                  win_chance: 0.46
                  loss_chance: 0.36
                  cost: 0.0
                  grade: best
                  facts:
                  - holds_trick
                  contrasts:
                  - likelier_trick
                  - keeps_likelier_match
                  reason: Your seven matches and holds the trick, though it can still
                    be matched. The nine of clubs would give the opponents a better
                    chance at the trick.
                - move: 9C
                  win_chance: 0.43
                  loss_chance: 0.37
                  cost: 2.0
                  grade: inaccuracy
                  facts:
                  - opponents_hold
                  contrasts:
                  - likelier_trick
                  - keeps_likelier_match
                  reason: You leave the trick with the opponents for now, and your
                    nine costs no points. The seven of diamonds would give your team
                    a better chance at the trick.
                - move: QS
                  win_chance: 0.43
                  loss_chance: 0.37
                  cost: 2.0
                  grade: inaccuracy
                  facts:
                  - may_dirty_them
                  - opponents_hold
                  - risks_points
                  contrasts:
                  - spares_us_a_queen
                  - likelier_trick
                  - keeps_likelier_match
                  reason: You leave the trick with the opponents for now, and your
                    queen dirties whichever team takes the trick. The seven of diamonds
                    would lower your team's risk of getting dirty.
                - move: KD
                  win_chance: 0.4
                  loss_chance: 0.38
                  cost: 4.0
                  grade: inaccuracy
                  facts:
                  - spends_king
                  - opponents_hold
                  - risks_points
                  contrasts:
                  - likelier_trick
                  - keeps_king
                  - keeps_likelier_match
                  reason: You leave the trick with the opponents for now, and your
                    king risks 4 points. The seven of diamonds would give your team
                    a better chance at the trick.
                - move: TH
                  win_chance: 0.39
                  loss_chance: 0.4
                  cost: 5.5
                  grade: inaccuracy
                  facts:
                  - opponents_hold
                  - risks_points
                  contrasts:
                  - likelier_trick
                  - keeps_dear_card
                  - keeps_likelier_match
                  reason: You leave the trick with the opponents for now, and your
                    ten risks 10 points. The seven of diamonds would give your team
                    a better chance at the trick.
                - move: AS
                  win_chance: 0.38
                  loss_chance: 0.4
                  cost: 6.0
                  grade: inaccuracy
                  facts:
                  - opponents_hold
                  - risks_points
                  contrasts:
                  - likelier_trick
                  - keeps_dear_card
                  - keeps_likelier_match
                  reason: You leave the trick with the opponents for now, and your
                    ace risks 11 points. The seven of diamonds would give your team
                    a better chance at the trick.
                decided: null
                figure: win_chance
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_5'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/award:
    post:
      operationId: rule_on_award
      tags:
      - rulings
      summary: Rule on a round's award
      description: The award is worked out from the cards that the teams took, as
        they lie on a real table.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwardQuestion'
            example:
              teams:
                north_south:
                  cards:
                  - A
                  - A
                  - '10'
                  - K
                  - J
                  trick_count: 4
                east_west:
                  dirty: true
      responses:
        '200':
          description: Says who won a round, what that earned, and why.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              example:
                winner: null
                explanation: 'North and South took 38 card points, less than half:
                  an honourable loss. East and West took 82 card points but ended
                  dirty, as no king cleaned the queen from an early trick: a piss
                  game. A team must be clean and have 61 card points to earn a game
                  point, so nobody wins the round.'
                teams:
                  north_south:
                    card_points: 38
                    trick_count: 4
                    dirty: false
                    loss: honourable_loss
                    game_points_earned: 0
                  east_west:
                    card_points: 82
                    trick_count: 9
                    dirty: true
                    loss: piss_game
                    game_points_earned: 0
                verdict: too_few_points
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409_4'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/sheet:
    post:
      operationId: rule_on_sheet
      tags:
      - rulings
      summary: Keep a score sheet
      description: This is for people who play with real cards, and count their card
        points after each round. Nothing is stored, so a typo is mended by asking
        again. A refusal has the `round` at fault.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetQuestion'
            example:
              rounds:
              - north_south:
                  card_points: 74
              - north_south:
                  card_points: 97
                  dirty: true
              - east_west:
                  card_points: 0
                  trick_count: 0
      responses:
        '200':
          description: Gives every round's award, and the score of the game.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              example:
                rounds:
                - winner: north_south
                  verdict: majority
                  explanation: 'East and West took 46 card points, less than half:
                    an honourable loss. North and South win with 74 card points and
                    earn 1 game point.'
                  teams:
                    north_south:
                      card_points: 74
                      dirty: false
                      loss: null
                      game_points_earned: 1
                    east_west:
                      card_points: 46
                      dirty: false
                      loss: honourable_loss
                      game_points_earned: 0
                  game_points:
                    north_south: 1
                    east_west: 0
                - winner: null
                  verdict: too_few_points
                  explanation: 'North and South took 97 card points but ended dirty,
                    as no king cleaned the queen from an early trick: a piss game.
                    East and West took 23 card points, less than half: an honourable
                    loss. A team must be clean and have 61 card points to earn a game
                    point, so nobody wins the round.'
                  teams:
                    north_south:
                      card_points: 97
                      dirty: true
                      loss: piss_game
                      game_points_earned: 0
                    east_west:
                      card_points: 23
                      dirty: false
                      loss: honourable_loss
                      game_points_earned: 0
                  game_points:
                    north_south: 1
                    east_west: 0
                - winner: north_south
                  verdict: majority
                  explanation: 'East and West won no trick: a kortiton lappi. North
                    and South win with 120 card points and earn 1 game point.'
                  teams:
                    north_south:
                      card_points: 120
                      dirty: false
                      loss: null
                      game_points_earned: 1
                    east_west:
                      card_points: 0
                      dirty: false
                      loss: kortiton_lappi
                      game_points_earned: 0
                  game_points:
                    north_south: 2
                    east_west: 0
                game_points:
                  north_south: 2
                  east_west: 0
                winner: null
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`game_finished`, `impossible_cards`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_finished:
                  $ref: '#/components/examples/game_finished'
                impossible_cards:
                  $ref: '#/components/examples/impossible_cards'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /v1/rulings/record:
    post:
      operationId: rule_on_record
      tags:
      - rulings
      summary: Rule on a record
      description: Every move is replayed, and each seal that is given is checked.
        A refusal has the `round` and `move_index` at fault. The body may be up to
        1 MiB, with up to 200 rounds.
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordQuestion'
            example:
              format: 1
              first_dealer: west
              rounds: []
      responses:
        '200':
          description: Gives the score, and the result of each finished round.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Awards'
              example:
                finished: false
                winner: null
                resigned_by: null
                game_points:
                  north_south: 0
                  east_west: 0
                rounds: []
                ending: null
        '400':
          $ref: '#/components/responses/Problem400'
        '405':
          $ref: '#/components/responses/Problem405'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          description: '`card_not_in_hand`, `no_round_in_progress`, `round_in_progress`,
            `game_finished`, `fourth_king`, `fourth_lead`, `stock_play_not_allowed`,
            `stock_empty`, `must_play_from_hand`, `impossible_cards`, `wrong_ending`,
            `broken_seal`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                card_not_in_hand:
                  $ref: '#/components/examples/card_not_in_hand'
                no_round_in_progress:
                  $ref: '#/components/examples/no_round_in_progress'
                round_in_progress:
                  $ref: '#/components/examples/round_in_progress'
                game_finished:
                  $ref: '#/components/examples/game_finished'
                fourth_king:
                  $ref: '#/components/examples/fourth_king'
                fourth_lead:
                  $ref: '#/components/examples/fourth_lead'
                stock_play_not_allowed:
                  $ref: '#/components/examples/stock_play_not_allowed'
                stock_empty:
                  $ref: '#/components/examples/stock_empty'
                must_play_from_hand:
                  $ref: '#/components/examples/must_play_from_hand'
                impossible_cards:
                  $ref: '#/components/examples/impossible_cards'
                wrong_ending:
                  $ref: '#/components/examples/wrong_ending'
                broken_seal:
                  $ref: '#/components/examples/broken_seal'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '431':
          $ref: '#/components/responses/Problem431'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503_2'
    parameters:
    - $ref: '#/components/parameters/lang'
    - $ref: '#/components/parameters/Accept-Language'
  /healthz:
    get:
      operationId: check_liveness
      tags:
      - health
      summary: Is the process up?
      description: It does not ask Redis.
      security: []
      parameters: []
      responses:
        '200':
          description: All is well.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          $ref: '#/components/responses/Problem400_3'
        '405':
          $ref: '#/components/responses/Problem405_2'
        '414':
          $ref: '#/components/responses/Problem414_2'
        '431':
          $ref: '#/components/responses/Problem431_2'
        '500':
          $ref: '#/components/responses/Problem500_2'
        '503':
          $ref: '#/components/responses/Problem503_4'
  /readyz:
    get:
      operationId: check_readiness
      tags:
      - health
      summary: Does Redis answer?
      description: Use this as a start-up probe. A server that has lost Redis should
        stay in rotation, as it still gives rulings, and tells other clients when
        to retry.
      security: []
      parameters: []
      responses:
        '200':
          description: All is well.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          $ref: '#/components/responses/Problem400_3'
        '405':
          $ref: '#/components/responses/Problem405_2'
        '414':
          $ref: '#/components/responses/Problem414_2'
        '431':
          $ref: '#/components/responses/Problem431_2'
        '500':
          $ref: '#/components/responses/Problem500_2'
        '503':
          $ref: '#/components/responses/Problem503_3'
  /docs:
    get:
      operationId: open_reference
      tags:
      - pages
      summary: Open this reference
      description: For a browser, where each operation can be tried. Like the table's
        files, it takes a `Range`.
      security: []
      parameters: []
      responses:
        '200':
          description: Done.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/html:
              schema:
                type: string
              example: '<!doctype html>

                <title>Ristiklappi referee</title>

                '
        '400':
          $ref: '#/components/responses/Problem400_3'
        '405':
          $ref: '#/components/responses/Problem405_2'
        '414':
          $ref: '#/components/responses/Problem414_2'
        '416':
          description: '`range_not_satisfiable`'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                range_not_satisfiable:
                  $ref: '#/components/examples/range_not_satisfiable'
        '431':
          $ref: '#/components/responses/Problem431_2'
        '500':
          $ref: '#/components/responses/Problem500_2'
        '503':
          $ref: '#/components/responses/Problem503_4'
openapi: 3.1.0
components:
  schemas:
    StockPlay:
      description: 'Who may play from the stock: the leader, anybody or nobody.'
      type: string
      enum:
      - lead
      - any
      - never
    Payouts:
      description: Gives the game points that each kind of loss pays to the winners.
      type: object
      properties:
        honourable_loss:
          type: integer
          minimum: 1
          maximum: 10
        piss_game:
          type: integer
          minimum: 1
          maximum: 10
        lappi:
          type: integer
          minimum: 1
          maximum: 10
        kortiton_lappi:
          type: integer
          minimum: 1
          maximum: 10
        piss_lappi:
          type: integer
          minimum: 1
          maximum: 10
      required:
      - honourable_loss
      - kortiton_lappi
      - lappi
      - piss_game
      - piss_lappi
    Rules:
      description: Gives the value of every rule option.
      type: object
      properties:
        refill_to:
          type: integer
          minimum: 5
          maximum: 6
          description: The size to which hands are drawn back.
          examples:
          - 5
        stock_play:
          $ref: '#/components/schemas/StockPlay'
          description: Who may play from the stock.
        cleaning:
          type: boolean
          description: Early queens dirty a team and late kings clean it.
        queen_voids_king:
          type: boolean
          description: A king in a queen's trick does not clean.
        lead_limit:
          type: boolean
          description: No rank may lead four tricks in a row.
        minority_wins:
          type: boolean
          description: A clean team beats a dirty one with under 61.
        payouts:
          $ref: '#/components/schemas/Payouts'
        sweep_bonus:
          type: integer
          minimum: 0
          maximum: 10
          description: Extra game points for taking all 120.
          examples:
          - 0
        target:
          type: integer
          minimum: 1
          maximum: 21
          description: The game points that win the game.
          examples:
          - 7
      required:
      - cleaning
      - lead_limit
      - minority_wins
      - payouts
      - queen_voids_king
      - refill_to
      - stock_play
      - sweep_bonus
      - target
    Kind:
      description: '`token`: the host gets the seat''s token. `invite`: the host gets
        a one-time invite to pass on. `bot`: the service plays the seat.'
      type: string
      enum:
      - token
      - invite
      - bot
    Level:
      description: How well a bot plays.
      type: string
      enum:
      - easy
      - normal
      - hard
    Player:
      description: Says who holds a seat.
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Any text of which something can be seen. Answers give it on
            one line, with no control characters or direction overrides, and at most
            four accents on a letter. Show it as text, never as markup.
          examples:
          - Player 1
          minLength: 1
          maxLength: 64
        kind:
          $ref: '#/components/schemas/Kind'
        claimed:
          type: boolean
          description: False while the seat's invite is unused.
        away:
          type: boolean
          description: A bot moves for the seat until it returns.
        level:
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
          description: Null for people.
        ref:
          type:
          - string
          - 'null'
          description: The app's own id for the person. Null for all but the host
            and the webhook.
          examples:
          - user-17
        bank_seconds:
          type:
          - integer
          - 'null'
          description: The whole seconds left in the seat's bank, before any turn
            under way.
          examples:
          - 240
      required:
      - away
      - bank_seconds
      - claimed
      - kind
      - level
      - name
      - ref
    Players:
      description: Says who holds each seat.
      type: object
      properties:
        north:
          $ref: '#/components/schemas/Player'
        east:
          $ref: '#/components/schemas/Player'
        south:
          $ref: '#/components/schemas/Player'
        west:
          $ref: '#/components/schemas/Player'
      required:
      - east
      - north
      - south
      - west
    Phase:
      description: What a game is waiting for.
      type: string
      enum:
      - awaiting_deal
      - playing
      - finished
    Seat:
      description: In clockwise order. Partners sit opposite.
      type: string
      enum:
      - north
      - east
      - south
      - west
    GamePoints:
      description: Gives the score of the game.
      type: object
      properties:
        north_south:
          type: integer
        east_west:
          type: integer
      required:
      - east_west
      - north_south
    Team:
      description: Two partners.
      type: string
      enum:
      - north_south
      - east_west
    HandCounts:
      description: Says how many cards each seat holds.
      type: object
      properties:
        north:
          type: integer
        east:
          type: integer
        south:
          type: integer
        west:
          type: integer
      required:
      - east
      - north
      - south
      - west
    Play:
      description: A seat played this card to a trick.
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        card:
          type: string
          description: Rank and suit.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        from_stock:
          type: boolean
      required:
      - card
      - from_stock
      - seat
    Trick:
      description: Lists the cards of a trick, in the order played.
      type: object
      properties:
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Null until the fourth card.
        card_points:
          type: integer
          description: The card points in the trick so far.
          examples:
          - 10
        effects:
          type: array
          items:
            type: string
            description: '`dirtied` or `cleaned`: the winning team''s state changed.
              `king_voided`: a king would have cleaned it, but a queen led. Later
              releases may add effects.'
            examples:
            - dirtied
          description: Empty until the fourth card.
        holder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who takes the trick as it stands. Null while it is empty.
      required:
      - card_points
      - effects
      - holder
      - plays
      - winner
    Tally:
      description: Counts what a team has taken in a round.
      type: object
      properties:
        card_points:
          type: integer
          description: Out of 120.
          examples:
          - 21
        trick_count:
          type: integer
          description: Out of 13.
          examples:
          - 2
        dirty:
          type: boolean
          description: The team has an early queen that no late king has cleaned.
      required:
      - card_points
      - dirty
      - trick_count
    Tallies:
      description: Counts what each team has taken in a round.
      type: object
      properties:
        north_south:
          $ref: '#/components/schemas/Tally'
        east_west:
          $ref: '#/components/schemas/Tally'
      required:
      - east_west
      - north_south
    Loss:
      description: How a team lost a round, from mildest to worst.
      type: string
      enum:
      - honourable_loss
      - piss_game
      - lappi
      - kortiton_lappi
      - piss_lappi
    TeamResult:
      description: Says how a round ended for a team.
      type: object
      properties:
        card_points:
          type: integer
          description: Out of 120.
          examples:
          - 21
        trick_count:
          type: integer
          description: Out of 13.
          examples:
          - 2
        dirty:
          type: boolean
          description: The team has an early queen that no late king has cleaned.
        loss:
          anyOf:
          - $ref: '#/components/schemas/Loss'
          - type: 'null'
        game_points_earned:
          type: integer
      required:
      - card_points
      - dirty
      - game_points_earned
      - loss
      - trick_count
    TeamResults:
      description: Says how a round ended for each team.
      type: object
      properties:
        north_south:
          $ref: '#/components/schemas/TeamResult'
        east_west:
          $ref: '#/components/schemas/TeamResult'
      required:
      - east_west
      - north_south
    Result:
      description: Says who won a round, what that earned, and why.
      type: object
      properties:
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null if nobody won the round.
        explanation:
          type: string
          description: Why, in words that can be shown as they are.
          examples:
          - Both teams took 60 card points, so the round is drawn.
        teams:
          $ref: '#/components/schemas/TeamResults'
        verdict:
          type: string
          description: 'Why, as a code: `majority`, `clean_minority`, `too_few_points`
            (clean against dirty, but the rules ask for 61), `draw` or `both_lost`.
            Later releases may add verdicts.'
          examples:
          - draw
      required:
      - explanation
      - teams
      - verdict
      - winner
    DealSource:
      description: 'Where a round''s cards came from: a shuffle, the game''s seed,
        or the host''s choice.'
      type: string
      enum:
      - shuffled
      - seeded
      - chosen
    Round:
      description: Shows the latest round, which stays until the next deal.
      type: object
      properties:
        turned_up:
          type:
          - string
          - 'null'
          description: The barred card that the seat on turn has just turned up.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        stock_count:
          type: integer
          description: The cards left in the stock.
          examples:
          - 24
        hand_counts:
          $ref: '#/components/schemas/HandCounts'
        trick:
          $ref: '#/components/schemas/Trick'
          description: The trick in play.
        teams:
          $ref: '#/components/schemas/Tallies'
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 1
        dealer:
          $ref: '#/components/schemas/Seat'
        stacked:
          type: boolean
          description: The host chose the order of the deck, or a `seed` did.
        seal:
          type: string
          description: The hex SHA-256 of `salt + ":" + ",".join(deck)`, published
            at the deal.
        turn:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Null once the round or game is over.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the bot moves for the seat on turn, whose bank is then
            used up. Null without a clock, in a pause, and while the game is `waiting`.
        last_trick:
          anyOf:
          - $ref: '#/components/schemas/Trick'
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        deal_source:
          anyOf:
          - $ref: '#/components/schemas/DealSource'
          - type: 'null'
          description: '`chosen` if the host picked any card or move. Null if an old
            round does not say.'
      required:
      - deadline
      - deal_source
      - dealer
      - hand_counts
      - last_trick
      - number
      - result
      - seal
      - stacked
      - stock_count
      - teams
      - trick
      - turn
      - turned_up
    You:
      description: Holds what only this seat may see.
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        hand:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
          description: Sorted by rank, then suit.
          examples:
          - - 7D
            - QS
        legal_moves:
          type: array
          items:
            type: string
            description: A card, or `stock`.
            examples:
            - TH
            pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
          examples:
          - - 7D
            - QS
            - stock
          description: Empty unless it is this seat's turn, and in a pause.
      required:
      - hand
      - legal_moves
      - seat
    Metadata:
      description: The back end's own text, such as its users' ids, for the host and
        the webhook.
      type: object
      maxProperties: 20
      propertyNames:
        minLength: 1
        maxLength: 40
      additionalProperties:
        type: string
        maxLength: 500
    Ending:
      description: 'How a game ended: played out, resigned, or ended by the host in
        one of four ways.'
      type: string
      enum:
      - played
      - resigned
      - time
      - no_show
      - forfeit
      - void
    Game:
      description: Shows a game as the bearer of a token may see it.
      type: object
      properties:
        ruleset:
          type: string
          description: Later releases may add rulesets.
          examples:
          - ristiklappi
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Null without a clock.
          examples:
          - 30
        auto_deal:
          type: boolean
        players:
          $ref: '#/components/schemas/Players'
        id:
          type: string
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: It grants nothing without a token.
        version:
          type: integer
          description: The `seq` of the latest event.
          examples:
          - 17
        phase:
          $ref: '#/components/schemas/Phase'
        expires_at:
          type: string
          format: date-time
          description: A change renews it, until there is a rematch. It is never before
            the clock stops.
        next_dealer:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Null once the game is finished.
        game_points:
          $ref: '#/components/schemas/GamePoints'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null until the finish, and if the host named nobody.
        resigned_by:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        rematch_id:
          type:
          - string
          - 'null'
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: The rematch, where the same tokens work.
        round:
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: 'null'
          description: Null before the first deal.
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
          description: Null for all but seats.
        metadata:
          anyOf:
          - $ref: '#/components/schemas/Metadata'
          - type: 'null'
          description: Null for all but the host.
        notify:
          type: array
          items:
            type: string
          description: The types of event that go to the webhook.
          examples:
          - []
        seats_may:
          type: array
          items:
            type: string
          description: Which of `deal`, `resign` and `rematch` a seat may do.
          examples:
          - - resign
        away_after:
          type:
          - integer
          - 'null'
          description: After so many clock moves in a row a seat is away. Null if
            never.
          examples:
          - 2
        unaided:
          type: boolean
          description: A seat may not ask for a hint, or leave its seat to a bot.
        rematch_of:
          type:
          - string
          - 'null'
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: The game of which this one is the rematch, if any.
        cursor:
          type: string
          description: Send it as `cursor` for the events that follow. Do not take
            it apart.
          examples:
          - 17-9f3a1c07
        ending:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: Null until the game is finished.
        paused:
          type: boolean
          description: The host has stopped the clock, the bots and all play.
        last_round:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: The ending that the host has called for after this round, if
            any.
        bank_seconds:
          type:
          - integer
          - 'null'
          description: Each seat's reserve at the start. Null if none.
          examples:
          - 300
        waiting:
          type: boolean
          description: The game was restored in mid-round. Its clock and its bots
            stand still until a play, a claim, a return or a resume.
        restored_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game was last restored from a backup. Null if never.
      required:
      - auto_deal
      - away_after
      - bank_seconds
      - cursor
      - ending
      - expires_at
      - game_points
      - id
      - last_round
      - metadata
      - next_dealer
      - notify
      - paused
      - phase
      - players
      - rematch_id
      - rematch_of
      - resigned_by
      - restored_at
      - round
      - rules
      - ruleset
      - seats_may
      - turn_seconds
      - unaided
      - version
      - waiting
      - winner
      - you
    Tokens:
      description: 'Holds the tokens of the host, the spectators and each seat of
        the kind `token`.


        Other seats are absent.'
      type: object
      properties:
        north:
          type: string
        east:
          type: string
        south:
          type: string
        west:
          type: string
        host:
          type: string
          description: Runs the table, but sees no hand.
          examples:
          - rk_…
        spectator:
          type: string
          description: Sees the public view.
          examples:
          - rk_…
      required:
      - host
      - spectator
    Invites:
      description: Holds a one-time invite for each seat of the kind `invite`. Other
        seats are absent.
      type: object
      properties:
        north:
          type: string
        east:
          type: string
        south:
          type: string
        west:
          type: string
    CreatedGame:
      description: Holds a new game and its secrets. Only a retry of the create shows
        them again.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        tokens:
          $ref: '#/components/schemas/Tokens'
        invites:
          $ref: '#/components/schemas/Invites'
      required:
      - game
      - invites
      - tokens
    Fault:
      description: Names one thing to change in a request. A fault has a `pointer`
        or a `parameter`.
      type: object
      properties:
        detail:
          type: string
        pointer:
          type:
          - string
          - 'null'
          description: A JSON Pointer into the body.
          examples:
          - '#/move'
        parameter:
          type:
          - string
          - 'null'
          description: A name in the path, query or headers.
        code:
          type: string
          description: '`required`, `unknown_field`, `wrong_type`, `out_of_range`,
            `unknown_value`, `wrong_format` or `repeated`. Later releases may add
            codes.'
          examples:
          - required
      required:
      - code
      - detail
      - parameter
      - pointer
    Problem:
      description: Describes an error, as RFC 9457 lays it out.
      type: object
      properties:
        type:
          type: string
          description: The code as a URI.
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for programs. Later releases may add codes.
        detail:
          type: string
          description: The cause, for people.
        errors:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Fault'
          description: With `invalid_request`.
        version:
          type:
          - integer
          - 'null'
          description: 'With `stale_version`: the game''s version now.'
        play_index:
          type:
          - integer
          - 'null'
          description: 'In a position: the play at fault, from 0.'
        round:
          type:
          - integer
          - 'null'
          description: 'In a record or a sheet: the round at fault, from 1.'
        move_index:
          type:
          - integer
          - 'null'
          description: 'In a deal, or in a record''s round: the move at fault, from
            0.'
        cause:
          type:
          - string
          - 'null'
          description: 'With `impossible_cards`: which mistake. Later releases may
            add causes.'
          examples:
          - already_played
        card:
          type:
          - string
          - 'null'
          description: The card, rank, seat or team that the `cause` concerns, if
            any.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        rank:
          type:
          - string
          - 'null'
          description: The card, rank, seat or team that the `cause` concerns, if
            any.
        seat:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: The card, rank, seat or team that the `cause` concerns, if
            any.
        team:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: The card, rank, seat or team that the `cause` concerns, if
            any.
      required:
      - card
      - cause
      - code
      - detail
      - errors
      - move_index
      - play_index
      - rank
      - round
      - seat
      - status
      - team
      - title
      - type
      - version
    RulesetName:
      description: The rulesets that a request may name.
      type: string
      enum:
      - ristiklappi
      - ristiklappi_six_card
      - ristikontra
      - ristiklappi_strict
    PayoutOverrides:
      description: Sets the game points that each kind of loss pays. Those left out
        keep the ruleset's.
      type: object
      properties:
        honourable_loss:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
        piss_game:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
        lappi:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
        kortiton_lappi:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
        piss_lappi:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
      additionalProperties: false
    RuleOverrides:
      description: Sets the options that differ from the ruleset's.
      type: object
      properties:
        refill_to:
          type:
          - integer
          - 'null'
          description: The size to which hands are drawn back.
          examples:
          - 5
          minimum: 5
          maximum: 6
        stock_play:
          description: Who may play from the stock.
          anyOf:
          - $ref: '#/components/schemas/StockPlay'
          - type: 'null'
        cleaning:
          type:
          - boolean
          - 'null'
          description: Early queens dirty a team and late kings clean it.
        queen_voids_king:
          type:
          - boolean
          - 'null'
          description: A king in a queen's trick does not clean.
        lead_limit:
          type:
          - boolean
          - 'null'
          description: No rank may lead four tricks in a row.
        minority_wins:
          type:
          - boolean
          - 'null'
          description: A clean team beats a dirty one with under 61.
        payouts:
          anyOf:
          - $ref: '#/components/schemas/PayoutOverrides'
          - type: 'null'
        sweep_bonus:
          type:
          - integer
          - 'null'
          description: Extra game points for taking all 120.
          examples:
          - 0
          minimum: 0
          maximum: 10
        target:
          type:
          - integer
          - 'null'
          description: The game points that win the game.
          examples:
          - 7
          minimum: 1
          maximum: 21
      additionalProperties: false
    StartingPoints:
      description: Sets the score to start from. Each team's must be below the target,
        and is 0 if left out.
      type: object
      properties:
        north_south:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        east_west:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
      additionalProperties: false
    NewPlayer:
      description: Says who takes a seat. `kind` is `token` if left out.
      type: object
      properties:
        level:
          description: Only for a bot. `normal` if left out.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        ref:
          type:
          - string
          - 'null'
          description: Your own id for the person. Only the host and the webhook see
            it.
          examples:
          - user-17
          minLength: 1
          maxLength: 200
        name:
          type:
          - string
          - 'null'
          description: Any text of which something can be seen. Answers give it on
            one line, with no control characters or direction overrides, and at most
            four accents on a letter. Show it as text, never as markup.
          examples:
          - Player 1
          minLength: 1
          maxLength: 64
        kind:
          anyOf:
          - $ref: '#/components/schemas/Kind'
          - type: 'null'
      additionalProperties: false
    NewPlayers:
      description: Says who takes each seat. A seat that is left out has the kind
        `token`.
      type: object
      properties:
        north:
          anyOf:
          - $ref: '#/components/schemas/NewPlayer'
          - type: 'null'
        east:
          anyOf:
          - $ref: '#/components/schemas/NewPlayer'
          - type: 'null'
        south:
          anyOf:
          - $ref: '#/components/schemas/NewPlayer'
          - type: 'null'
        west:
          anyOf:
          - $ref: '#/components/schemas/NewPlayer'
          - type: 'null'
      additionalProperties: false
    EventType:
      description: The `type` of an event.
      type: string
      enum:
      - game_created
      - seat_changed
      - round_dealt
      - turn_started
      - card_played
      - card_turned_up
      - trick_won
      - round_finished
      - game_finished
      - rematch_created
      - game_paused
      - game_resumed
      - last_round_called
    Right:
      description: What a seat may do beside playing.
      type: string
      enum:
      - deal
      - resign
      - rematch
    NewGame:
      description: Says how a game is set up.
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        game_points:
          anyOf:
          - $ref: '#/components/schemas/StartingPoints'
          - type: 'null'
        first_dealer:
          description: Random if left out.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        players:
          anyOf:
          - $ref: '#/components/schemas/NewPlayers'
          - type: 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: After this long the bot makes the move. The operator may allow
            less.
          minimum: 1
          maximum: 604800
        auto_deal:
          type:
          - boolean
          - 'null'
          description: Deal the next round when one ends. If no person moved in it,
            the deal waits until a player returns.
        seed:
          type:
          - string
          - 'null'
          description: For tests and duplicate deals. It fixes the first dealer and
            every deck, rematches' too, in every release. Rounds show as `stacked`.
            With `unaided` it needs 16 characters or more.
          minLength: 1
          maxLength: 64
        metadata:
          anyOf:
          - $ref: '#/components/schemas/Metadata'
          - type: 'null'
        notify:
          type:
          - array
          - 'null'
          description: The types of event to send to the webhook.
          minItems: 1
          maxItems: 13
          items:
            $ref: '#/components/schemas/EventType'
        seats_may:
          type:
          - array
          - 'null'
          description: Which of `deal`, `resign` and `rematch` a seat may do. If left
            out, all three, but not `rematch` in a game with `notify`.
          minItems: 0
          maxItems: 3
          items:
            $ref: '#/components/schemas/Right'
        away_after:
          type:
          - integer
          - 'null'
          description: 'With `turn_seconds`: after so many clock moves in a row, a
            seat is away.'
          minimum: 1
          maximum: 10
        unaided:
          type:
          - boolean
          - 'null'
          description: Refuse a seat hints, and leaving its seat to a bot.
        bank_seconds:
          type:
          - integer
          - 'null'
          description: 'With `turn_seconds`: each seat''s reserve for the game. Time
            past `turn_seconds` comes out of it, and the clock moves only when it
            is gone. The operator may allow less.'
          minimum: 1
          maximum: 604800
      additionalProperties: false
      examples:
      - first_dealer: east
        players:
          north:
            kind: bot
          east:
            kind: bot
          west:
            kind: bot
    MoveCounts:
      description: Counts a seat's moves by who made them. Moves that came with a
        deal are left out.
      type: object
      properties:
        player:
          type: integer
        clock:
          type: integer
        bot:
          type: integer
          description: These include the moves made while the player was away.
      required:
      - bot
      - clock
      - player
    Holder:
      description: Says who held a seat for a time. A claim, an absence or a new token
        starts no new row.
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        ref:
          type:
          - string
          - 'null'
          description: The app's own id for the person. Null for all but the host
            and the webhook.
          examples:
          - user-17
        kind:
          $ref: '#/components/schemas/Kind'
        moves:
          $ref: '#/components/schemas/MoveCounts'
        claimed:
          type: boolean
          description: False for an invitee who never came.
        tokens_replaced:
          type: integer
          description: How often the host gave them a new token or invite.
          examples:
          - 0
      required:
      - claimed
      - kind
      - moves
      - ref
      - seat
      - tokens_replaced
    ListedGame:
      description: Sums up a game as its host sees it.
      type: object
      properties:
        id:
          type: string
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
        created_at:
          type: string
          format: date-time
        phase:
          $ref: '#/components/schemas/Phase'
        paused:
          type: boolean
        players:
          $ref: '#/components/schemas/Players'
        game_points:
          $ref: '#/components/schemas/GamePoints'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null until the finish, and if the host named nobody.
        ending:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: Null until the game is finished.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The time of its `game_finished`, if any.
        lineup:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Holder'
          description: The lineup of its `game_finished`, if any.
        metadata:
          $ref: '#/components/schemas/Metadata'
        rematch_of:
          type:
          - string
          - 'null'
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: The game of which this one is the rematch, if any.
        undelivered:
          type: boolean
          description: Messages of the game still wait for the webhook.
        waiting:
          type: boolean
          description: The game was restored in mid-round. Its clock and its bots
            stand still until a play, a claim, a return or a resume.
        restored_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game was last restored from a backup. Null if never.
      required:
      - created_at
      - ending
      - finished_at
      - game_points
      - id
      - lineup
      - metadata
      - paused
      - phase
      - players
      - rematch_of
      - restored_at
      - undelivered
      - waiting
      - winner
    GameList:
      description: Holds a page of an app's games, newest first.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/ListedGame'
          description: A filter may leave a page short before the end.
        next_cursor:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for the next page. Null on the last one.
      required:
      - games
      - next_cursor
    GameCreated:
      description: The game was created. This is the first event of every game.
      type: object
      properties:
        type:
          type: string
          const: game_created
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        ruleset:
          type: string
          description: Later releases may add rulesets.
          examples:
          - ristiklappi
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Null without a clock.
          examples:
          - 30
        auto_deal:
          type: boolean
        players:
          $ref: '#/components/schemas/Players'
        first_dealer:
          $ref: '#/components/schemas/Seat'
        seats_may:
          type: array
          items:
            type: string
          description: Which of `deal`, `resign` and `rematch` a seat may do.
          examples:
          - - resign
        away_after:
          type:
          - integer
          - 'null'
          description: After so many clock moves in a row a seat is away. Null if
            never.
          examples:
          - 2
        unaided:
          type: boolean
          description: A seat may not ask for a hint, or leave its seat to a bot.
        game_points:
          $ref: '#/components/schemas/GamePoints'
          description: The score that the game starts from.
        bank_seconds:
          type:
          - integer
          - 'null'
          description: Each seat's reserve at the start. Null if none.
          examples:
          - 300
      required:
      - at
      - auto_deal
      - away_after
      - bank_seconds
      - first_dealer
      - game_points
      - players
      - rules
      - ruleset
      - seats_may
      - seq
      - turn_seconds
      - type
      - unaided
    By:
      description: Who caused an event.
      type: string
      enum:
      - player
      - bot
      - clock
      - host
    SeatChanged:
      description: A seat was claimed, handed over or left, went away or returned,
        or got a new token.
      type: object
      properties:
        type:
          type: string
          const: seat_changed
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        seat:
          $ref: '#/components/schemas/Seat'
        player:
          $ref: '#/components/schemas/Player'
        by:
          $ref: '#/components/schemas/By'
          description: '`host`, `player` or `clock`.'
        token_replaced:
          type: boolean
          description: The player is the same, but the host has the seat's new token
            or invite.
      required:
      - at
      - by
      - player
      - seat
      - seq
      - token_replaced
      - type
    RoundDealt:
      description: Each seat got six cards. A seat is shown its own `hand`.
      type: object
      properties:
        type:
          type: string
          const: round_dealt
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 1
        dealer:
          $ref: '#/components/schemas/Seat'
        stacked:
          type: boolean
          description: The host chose the order of the deck, or a `seed` did.
        seal:
          type: string
          description: The hex SHA-256 of `salt + ":" + ",".join(deck)`, published
            at the deal.
        hand:
          type:
          - array
          - 'null'
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
          description: Null for all but seats.
        hand_counts:
          $ref: '#/components/schemas/HandCounts'
        stock_count:
          type: integer
      required:
      - at
      - dealer
      - hand
      - hand_counts
      - number
      - seal
      - seq
      - stacked
      - stock_count
      - type
    TurnStarted:
      description: 'A seat''s turn began, even a bot''s, or its moves or deadline
        changed.


        The turn is yours if the event has `legal_moves`.'
      type: object
      properties:
        type:
          type: string
          const: turn_started
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        seat:
          $ref: '#/components/schemas/Seat'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the bot moves for the seat on turn, whose bank is then
            used up. Null without a clock, in a pause, and while the game is `waiting`.
        legal_moves:
          type:
          - array
          - 'null'
          items:
            type: string
            description: A card, or `stock`.
            examples:
            - TH
            pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
          examples:
          - - 7D
            - QS
            - stock
          description: Null except for the seat concerned.
      required:
      - at
      - deadline
      - legal_moves
      - seat
      - seq
      - type
    CardPlayed:
      description: A card joined the trick.
      type: object
      properties:
        type:
          type: string
          const: card_played
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        seat:
          $ref: '#/components/schemas/Seat'
        card:
          type: string
          description: Rank and suit.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        from_stock:
          type: boolean
        by:
          $ref: '#/components/schemas/By'
          description: '`player`, `bot`, `clock`, or `host` for a move that came with
            the deal.'
        holder:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Who takes the trick as it now stands. Null in an old event
            that was stored without it.
        trick_points:
          type:
          - integer
          - 'null'
          description: The trick's card points so far. Null in an old event that was
            stored without it.
          examples:
          - 10
      required:
      - at
      - by
      - card
      - from_stock
      - holder
      - seat
      - seq
      - trick_points
      - type
    CardTurnedUp:
      description: The stock gave a barred card. It joins the seat's hand, and the
        seat plays another.
      type: object
      properties:
        type:
          type: string
          const: card_turned_up
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        seat:
          $ref: '#/components/schemas/Seat'
        card:
          type: string
          description: Rank and suit.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        code:
          type: string
          description: The rule. Later releases may add codes.
          examples:
          - fourth_king
        by:
          $ref: '#/components/schemas/By'
          description: '`player`, `bot`, `clock`, or `host` for a move that came with
            the deal.'
      required:
      - at
      - by
      - card
      - code
      - seat
      - seq
      - type
    Draw:
      description: A seat drew a card from the stock.
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        card:
          type:
          - string
          - 'null'
          description: Null except for the seat concerned.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
      required:
      - card
      - seat
    TrickWon:
      description: A trick was gathered, and hands were refilled.
      type: object
      properties:
        type:
          type: string
          const: trick_won
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        seat:
          $ref: '#/components/schemas/Seat'
        card_points:
          type: integer
        teams:
          $ref: '#/components/schemas/Tallies'
          description: The teams' takings, with this trick counted.
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
          description: The draws, in the order that they were made.
        stock_count:
          type: integer
        effects:
          type:
          - array
          - 'null'
          items:
            type: string
            description: '`dirtied` or `cleaned`: the winning team''s state changed.
              `king_voided`: a king would have cleaned it, but a queen led. Later
              releases may add effects.'
            examples:
            - dirtied
          description: Null in an old event that was stored without it.
      required:
      - at
      - card_points
      - draws
      - effects
      - seat
      - seq
      - stock_count
      - teams
      - type
    RoundFinished:
      description: The round was awarded. Show `result.explanation`. `deck` and `salt`
        open its seal.
      type: object
      properties:
        type:
          type: string
          const: round_finished
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        number:
          type: integer
        result:
          $ref: '#/components/schemas/Result'
        game_points:
          $ref: '#/components/schemas/GamePoints'
        deck:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
        salt:
          type: string
      required:
      - at
      - deck
      - game_points
      - number
      - result
      - salt
      - seq
      - type
    GameFinished:
      description: A team reached the target or resigned, or the host ended the game.
        It may have no winner.
      type: object
      properties:
        type:
          type: string
          const: game_finished
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null if the host ended the game with no winner.
        resigned_by:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        game_points:
          $ref: '#/components/schemas/GamePoints'
        by:
          anyOf:
          - $ref: '#/components/schemas/By'
          - type: 'null'
          description: 'Who ended it: `player` or `host`. Null if the game was played
            out. Null in an old event that was stored without it.'
        ending:
          $ref: '#/components/schemas/Ending'
        lineup:
          type: array
          items:
            $ref: '#/components/schemas/Holder'
          description: Each seat's holders, from its first to its last.
      required:
      - at
      - by
      - ending
      - game_points
      - lineup
      - resigned_by
      - seq
      - type
      - winner
    RematchCreated:
      description: Play goes on in a new game.
      type: object
      properties:
        type:
          type: string
          const: rematch_created
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        rematch_id:
          type: string
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: The new game, where the same tokens work.
      required:
      - at
      - rematch_id
      - seq
      - type
    GamePaused:
      description: The host stopped the clock and the bots. Nobody can play or deal.
      type: object
      properties:
        type:
          type: string
          const: game_paused
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
      required:
      - at
      - seq
      - type
    GameResumed:
      description: The pause is over. If a round is in play, a `turn_started` follows.
      type: object
      properties:
        type:
          type: string
          const: game_resumed
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
      required:
      - at
      - seq
      - type
    LastRoundCalled:
      description: The game ends after the round in play, and the score then decides
        it.
      type: object
      properties:
        type:
          type: string
          const: last_round_called
        seq:
          type: integer
          description: Counts from 1 with no gaps, alike for every role.
          examples:
          - 17
        at:
          type: string
          format: date-time
        ending:
          $ref: '#/components/schemas/Ending'
      required:
      - at
      - ending
      - seq
      - type
    Event:
      description: An event tells of one change to a game. Ignore a `type` that you
        do not know.
      oneOf:
      - $ref: '#/components/schemas/GameCreated'
      - $ref: '#/components/schemas/SeatChanged'
      - $ref: '#/components/schemas/RoundDealt'
      - $ref: '#/components/schemas/TurnStarted'
      - $ref: '#/components/schemas/CardPlayed'
      - $ref: '#/components/schemas/CardTurnedUp'
      - $ref: '#/components/schemas/TrickWon'
      - $ref: '#/components/schemas/RoundFinished'
      - $ref: '#/components/schemas/GameFinished'
      - $ref: '#/components/schemas/RematchCreated'
      - $ref: '#/components/schemas/GamePaused'
      - $ref: '#/components/schemas/GameResumed'
      - $ref: '#/components/schemas/LastRoundCalled'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreated'
          seat_changed: '#/components/schemas/SeatChanged'
          round_dealt: '#/components/schemas/RoundDealt'
          turn_started: '#/components/schemas/TurnStarted'
          card_played: '#/components/schemas/CardPlayed'
          card_turned_up: '#/components/schemas/CardTurnedUp'
          trick_won: '#/components/schemas/TrickWon'
          round_finished: '#/components/schemas/RoundFinished'
          game_finished: '#/components/schemas/GameFinished'
          rematch_created: '#/components/schemas/RematchCreated'
          game_paused: '#/components/schemas/GamePaused'
          game_resumed: '#/components/schemas/GameResumed'
          last_round_called: '#/components/schemas/LastRoundCalled'
    Outcome:
      description: Holds the game as it is now, and the events that the request caused.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - game
    ResignationRequest:
      description: Names the team that gives up.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` at any other version.
          minimum: 0
          maximum: 1000000000000000
        team:
          description: The host must give it. A seat may give only its own.
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
      additionalProperties: false
      examples:
      - team: north_south
    RematchRequest:
      description: A rematch has no options.
      type: object
      properties: {}
      additionalProperties: false
      examples:
      - {}
    ChosenHands:
      description: Names cards that these seats are dealt. The rest of each hand is
        shuffled.
      type: object
      properties:
        north:
          type:
          - array
          - 'null'
          description: In any order.
          minItems: 1
          maxItems: 6
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        east:
          type:
          - array
          - 'null'
          description: In any order.
          minItems: 1
          maxItems: 6
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        south:
          type:
          - array
          - 'null'
          description: In any order.
          minItems: 1
          maxItems: 6
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        west:
          type:
          - array
          - 'null'
          description: In any order.
          minItems: 1
          maxItems: 6
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
      additionalProperties: false
    DealRequest:
      description: Asks for a deal. Only the host may choose its cards or moves, which
        makes it `stacked`.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` at any other version.
          minimum: 0
          maximum: 1000000000000000
        deck:
          type:
          - array
          - 'null'
          description: Top card first. Only the host may give it, and the round shows
            as `stacked`. An empty list is no deck.
          minItems: 52
          maxItems: 52
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        hands:
          anyOf:
          - $ref: '#/components/schemas/ChosenHands'
          - type: 'null'
        stock:
          type:
          - array
          - 'null'
          description: The top cards of the stock, in order. What this and `hands`
            leave open is shuffled, by the game's `seed` if it has one.
          minItems: 1
          maxItems: 28
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        moves:
          type:
          - array
          - 'null'
          description: Made at once and in order, whoever holds the seats. If one
            is illegal, nothing is dealt.
          minItems: 1
          maxItems: 104
          items:
            type: string
            description: 'Stock, or a card such as TH, 10h or T♥: a rank (A 2-9 T
              J Q K) and a suit (S H D C).'
            examples:
            - stock
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?|[Ss][Tt][Oo][Cc][Kk])
              *$
      additionalProperties: false
      examples:
      - {}
    RefusedMove:
      description: Names a move, and the refusal that it would get.
      type: object
      properties:
        move:
          type: string
          description: A card, or `stock`.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        code:
          type: string
          description: The rule. Later releases may add codes.
          examples:
          - fourth_king
        detail:
          type: string
          description: Can be shown as it is.
          examples:
          - Three kings have been played, so the last must wait until the stock is
            empty.
      required:
      - code
      - detail
      - move
    LegalMoves:
      description: Lists the legal and the refused moves. Both are empty unless the
        seat may move now.
      type: object
      properties:
        version:
          type: integer
          description: The `seq` of the latest event.
          examples:
          - 17
        turn:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        legal_moves:
          type: array
          items:
            type: string
            description: A card, or `stock`.
            examples:
            - TH
            pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
          examples:
          - - 7D
            - QS
            - stock
          description: Each can be posted as it is.
        refused:
          type: array
          items:
            $ref: '#/components/schemas/RefusedMove'
          description: The rest of the hand, and `stock`.
      required:
      - legal_moves
      - refused
      - turn
      - version
    PlayRequest:
      description: Makes one move.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` if a card has been dealt, played
            or turned up since this version. A change of seat or deadline does not
            spoil it. A game with a clock requires it.
          minimum: 0
          maximum: 1000000000000000
        move:
          type: string
          description: 'Stock, or a card such as TH, 10h or T♥: a rank (A 2-9 T J
            Q K) and a suit (S H D C).'
          examples:
          - stock
          pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?|[Ss][Tt][Oo][Cc][Kk])
            *$
      required:
      - move
      additionalProperties: false
      examples:
      - move: stock
    RoundReport:
      description: 'Shows a round''s finished tricks and, once it or the game is over,
        what its seal hid.


        Only the host sees the deck of a duplicate deal that was not played out.'
      type: object
      properties:
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 1
        dealer:
          $ref: '#/components/schemas/Seat'
        stacked:
          type: boolean
          description: The host chose the order of the deck, or a `seed` did.
        seal:
          type: string
          description: The hex SHA-256 of `salt + ":" + ",".join(deck)`, published
            at the deal.
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        deck:
          type:
          - array
          - 'null'
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
          description: Top card first.
        salt:
          type:
          - string
          - 'null'
        deal_source:
          anyOf:
          - $ref: '#/components/schemas/DealSource'
          - type: 'null'
          description: '`chosen` if the host picked any card or move. Null if an old
            round does not say.'
      required:
      - deal_source
      - dealer
      - deck
      - number
      - result
      - salt
      - seal
      - stacked
      - tricks
    Awards:
      description: Gives the score, and the result of each finished round.
      type: object
      properties:
        finished:
          type: boolean
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null until the finish, and if the host named nobody.
        resigned_by:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        game_points:
          $ref: '#/components/schemas/GamePoints'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Result'
        ending:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: Null until the game is finished.
      required:
      - ending
      - finished
      - game_points
      - resigned_by
      - rounds
      - winner
    RecordedRound:
      description: Records one round. A `stock` that turned up a barred card is followed
        by that seat's card.
      type: object
      properties:
        deck:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
          description: Top card first.
        moves:
          type: array
          items:
            type: string
            description: A card, or `stock`.
            examples:
            - TH
            pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        seal:
          type: string
          description: The hex SHA-256 of `salt + ":" + ",".join(deck)`, published
            at the deal.
        salt:
          type: string
          description: With the deck, it gives the seal.
        stacked:
          type: boolean
          description: The host chose the order of the deck, or a `seed` did.
        deal_source:
          anyOf:
          - $ref: '#/components/schemas/DealSource'
          - type: 'null'
          description: '`chosen` if the host picked any card or move. Null if an old
            round does not say.'
      required:
      - deal_source
      - deck
      - moves
      - salt
      - seal
      - stacked
    Record:
      description: Records the finished rounds of a game. A record can be posted as
        it is for a ruling.
      type: object
      properties:
        format:
          type: integer
          description: The version of this layout.
          examples:
          - 1
        ruleset:
          type: string
          description: Later releases may add rulesets.
          examples:
          - ristiklappi
        rules:
          $ref: '#/components/schemas/Rules'
        first_dealer:
          $ref: '#/components/schemas/Seat'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordedRound'
        resigned_by:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        game_points:
          $ref: '#/components/schemas/GamePoints'
          description: The score that the game started from.
        ending:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: Null until the game is finished.
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null until the finish, and if the host named nobody.
      required:
      - ending
      - first_dealer
      - format
      - game_points
      - resigned_by
      - rounds
      - rules
      - ruleset
      - winner
    EventPage:
      description: Holds the game as it is now, and a page of its log.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        has_more:
          type: boolean
          description: The log goes on after this page.
        cursor:
          type: string
          description: Send it as `cursor` for the events that follow. Do not take
            it apart.
          examples:
          - 17-9f3a1c07
      required:
      - cursor
      - events
      - game
      - has_more
    ClaimedSeat:
      description: Holds the outcome of a claim as the seat sees it, and the seat's
        token.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        token:
          type: string
          description: The seat's token.
          examples:
          - rk_…
      required:
      - events
      - game
      - token
    ClaimRequest:
      description: Claims a seat. A name here replaces the one that the invite was
        made with.
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Any text of which something can be seen. Answers give it on
            one line, with no control characters or direction overrides, and at most
            four accents on a letter. Show it as text, never as markup.
          examples:
          - Player 1
          minLength: 1
          maxLength: 64
      additionalProperties: false
      examples:
      - name: Player 2
    HandedOverSeat:
      description: 'Holds the outcome of a handover, and the seat''s new secret if
        it has one.


        The host gets the host''s view, with `metadata`. A player who has left the
        seat gets the public

        view, with no hand.'
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        token:
          type:
          - string
          - 'null'
          description: The seat's new token, for the kind `token`.
          examples:
          - rk_…
        invite:
          type:
          - string
          - 'null'
          description: The seat's new invite, for the kind `invite`.
          examples:
          - rk_…
      required:
      - events
      - game
      - invite
      - token
    HandoverRequest:
      description: Says who takes the seat next. Only the host may give a `name`,
        a `ref` or a `level`.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` at any other version.
          minimum: 0
          maximum: 1000000000000000
        level:
          description: Only for a bot. `normal` if left out.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        ref:
          type:
          - string
          - 'null'
          description: Your own id for the person. Only the host and the webhook see
            it.
          examples:
          - user-17
          minLength: 1
          maxLength: 200
        kind:
          $ref: '#/components/schemas/Kind'
        name:
          type:
          - string
          - 'null'
          description: Any text of which something can be seen. Answers give it on
            one line, with no control characters or direction overrides, and at most
            four accents on a letter. Show it as text, never as markup.
          examples:
          - Player 1
          minLength: 1
          maxLength: 64
      required:
      - kind
      additionalProperties: false
      examples:
      - kind: bot
    ReturnRequest:
      description: A return has no options.
      type: object
      properties: {}
      additionalProperties: false
      examples:
      - {}
    PauseRequest:
      description: Asks for a pause, or for its end.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` at any other version.
          minimum: 0
          maximum: 1000000000000000
      additionalProperties: false
      examples:
      - {}
    HostEnding:
      description: 'Why the host ends a game: time is up, a no-show, a forfeit, or
        it is void.'
      type: string
      enum:
      - time
      - no_show
      - forfeit
      - void
    FinishRequest:
      description: Says how the host ends the game.
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuse with `stale_version` at any other version.
          minimum: 0
          maximum: 1000000000000000
        ending:
          $ref: '#/components/schemas/HostEnding'
        winner:
          description: With `no_show` or `forfeit`, nobody wins if it is left out.
            With `time` the score decides, and this can only confirm that or break
            a tie. A `void` game has none.
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        after_round:
          type:
          - boolean
          - 'null'
          description: 'Only with `time`: let any round in play be finished first.
            A tie has no winner.'
      required:
      - ending
      additionalProperties: false
      examples:
      - ending: no_show
        winner: north_south
    ReplacedToken:
      description: Holds the host's view of the game, and the new token or invite.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        token:
          type:
          - string
          - 'null'
          description: The new token. The old one no longer works.
          examples:
          - rk_…
        invite:
          type:
          - string
          - 'null'
          description: An unclaimed seat gets this, and no token.
          examples:
          - rk_…
      required:
      - events
      - game
      - invite
      - token
    TokenRole:
      description: A seat, the host or the spectators.
      type: string
      enum:
      - north
      - east
      - south
      - west
      - host
      - spectator
    RatedMove:
      description: Rates one legal move.
      type: object
      properties:
        move:
          type: string
          description: A card, or `stock`.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        win_chance:
          type: number
          format: double
          description: The chance, from 0 to 1, that the seat's team wins the round
            after the move, if all four then play as `hard`. It is judged only from
            what the seat can see, and is 0 or 1 only when certain.
          examples:
          - 0.54
        loss_chance:
          type: number
          format: double
          description: The chance that the opponents win the round, judged as `win_chance`
            is. What the two leave of 1 is the chance that nobody wins.
          examples:
          - 0.31
        cost:
          type: number
          format: double
          description: What the move costs against the best, in points from 0 to 100.
            It is half of the fall in `win_chance` minus `loss_chance`.
          examples:
          - 3.5
        grade:
          type: string
          description: '`best`, `as_good`, `inaccuracy` or `mistake`. Cards of one
            rank share a grade. Later releases may add grades.'
          examples:
          - as_good
        facts:
          type: array
          items:
            type: string
          description: Codes for what the move does, the weightiest first. Each is
            true by the rules, from what the seat can see. Later releases may add
            codes.
          examples:
          - - takes_trick
            - wins_points
        contrasts:
          type: array
          items:
            type: string
          description: Codes for what the best move does better than this one, the
            weightiest first. For the best move, they compare it with the best `inaccuracy`
            or `mistake`, and if there is none, with the next best of another rank.
            Empty if nothing that can be counted tells the two apart. Later releases
            may add codes.
          examples:
          - - likelier_trick
        reason:
          type: string
          description: Two sentences to the player of the move. The first says what
            the move does, and the second how it compares.
          examples:
          - Your ace matches and takes 32 points. With the two of clubs, the opponents
            would take the trick.
      required:
      - contrasts
      - cost
      - facts
      - grade
      - loss_chance
      - move
      - reason
      - win_chance
    Hint:
      description: Says what the seat on turn should play.
      type: object
      properties:
        move:
          type: string
          description: The first of `moves`, and what `hard` would play.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: Every legal move, best first.
        decided:
          type:
          - string
          - 'null'
          description: '`won`, `lost` (the opponents win) or `no_winner`, when the
            seat can tell that no play by anybody changes which. Otherwise null.'
          examples:
          - won
        figure:
          type:
          - string
          - 'null'
          description: The field to show on every move, with its name. It is `win_chance`
            if that bears the advice out, or else `loss_chance` if that does, or else
            `cost`. Null if no move has a cost.
          examples:
          - win_chance
        version:
          type: integer
          description: The `seq` of the latest event.
          examples:
          - 17
      required:
      - decided
      - figure
      - move
      - moves
      - version
    Chances:
      description: 'Gives each team''s chance of winning the round, judged from all
        four hands.


        Some rounds have no winner, so the two need not add up to 1.'
      type: object
      properties:
        north_south:
          type: number
          format: double
          description: From 0 to 1.
          examples:
          - 0.58
        east_west:
          type: number
          format: double
          description: From 0 to 1.
          examples:
          - 0.33
      required:
      - east_west
      - north_south
    Hands:
      description: Lists every seat's cards.
      type: object
      properties:
        north:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
        east:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
        south:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
        west:
          type: array
          items:
            type: string
            description: Rank and suit.
            examples:
            - TH
            pattern: ^[A2-9TJQK][SHDC]$
      required:
      - east
      - north
      - south
      - west
    ReviewStep:
      description: Shows one move, with all the cards open.
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        by:
          anyOf:
          - $ref: '#/components/schemas/By'
          - type: 'null'
          description: Who made the move. Null if the log does not say.
        move:
          type: string
          description: A card, or `stock`.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        card:
          type: string
          description: The card played, or turned up if it is not in `trick`.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        barred_by:
          type:
          - string
          - 'null'
          description: The rule that sent a turned-up card to the hand. Null if the
            card was played. Later releases may add codes.
          examples:
          - fourth_king
        hands:
          $ref: '#/components/schemas/Hands'
          description: The hands before the move.
        stock_count:
          type: integer
          description: The cards in the stock before the move.
          examples:
          - 28
        trick_number:
          type: integer
          description: The number of `trick`, from 1 to 13.
          examples:
          - 1
        trick:
          $ref: '#/components/schemas/Trick'
          description: The trick after the move.
        teams:
          $ref: '#/components/schemas/Tallies'
          description: The teams' takings after the move.
        chances:
          $ref: '#/components/schemas/Chances'
          description: The chances after the move. After a round's last card they
            are its result.
        win_chance:
          type: number
          format: double
          description: The chance, from 0 to 1, that the seat's team wins the round
            after the move, if all four then play as `hard`. It is judged only from
            what the seat can see, and is 0 or 1 only when certain.
          examples:
          - 0.54
        loss_chance:
          type: number
          format: double
          description: The chance that the opponents win the round, judged as `win_chance`
            is. What the two leave of 1 is the chance that nobody wins.
          examples:
          - 0.31
        cost:
          type: number
          format: double
          description: What the move costs against the best, in points from 0 to 100.
            It is half of the fall in `win_chance` minus `loss_chance`.
          examples:
          - 3.5
        figure:
          type:
          - string
          - 'null'
          description: 'The chance that shows what the move cost: `win_chance` or
            `loss_chance`. Compare it with its `best_` twin. Null if the move cost
            nothing.'
          examples:
          - win_chance
        grade:
          type: string
          description: '`best`, `as_good`, `inaccuracy` or `mistake`. Cards of one
            rank share a grade. Later releases may add grades.'
          examples:
          - as_good
        facts:
          type: array
          items:
            type: string
          description: Codes for what the move does, the weightiest first. Each is
            true by the rules, from what the seat can see. Later releases may add
            codes.
          examples:
          - - takes_trick
            - wins_points
        contrasts:
          type: array
          items:
            type: string
          description: Codes for what the best move does better than this one, the
            weightiest first. For the best move, they compare it with the best `inaccuracy`
            or `mistake`, and if there is none, with the next best of another rank.
            Empty if nothing that can be counted tells the two apart. Later releases
            may add codes.
          examples:
          - - likelier_trick
        reason:
          type: string
          description: The hint's two sentences, in the past tense. They speak to
            the player of the move.
          examples:
          - Your ace matched and took 32 points. With the two of clubs, the opponents
            would have taken the trick.
        best_move:
          type: string
          description: What `hard` would have played.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        best_win_chance:
          type: number
          format: double
          description: The chance, from 0 to 1, that the seat's team wins the round
            after the move, if all four then play as `hard`. It is judged only from
            what the seat can see, and is 0 or 1 only when certain.
          examples:
          - 0.54
        best_loss_chance:
          type: number
          format: double
          description: The chance that the opponents win the round, judged as `win_chance`
            is. What the two leave of 1 is the chance that nobody wins.
          examples:
          - 0.31
        best_reason:
          type: string
          description: The hint's two sentences, in the past tense. They speak to
            the player of the move.
          examples:
          - Your ace matched and took 32 points. With the two of clubs, the opponents
            would have taken the trick.
      required:
      - barred_by
      - best_loss_chance
      - best_move
      - best_reason
      - best_win_chance
      - by
      - card
      - chances
      - contrasts
      - cost
      - facts
      - figure
      - grade
      - hands
      - loss_chance
      - move
      - reason
      - seat
      - stock_count
      - teams
      - trick
      - trick_number
      - win_chance
    Review:
      description: Goes through a round that is over, move by move.
      type: object
      properties:
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 1
        opening_chances:
          anyOf:
          - $ref: '#/components/schemas/Chances'
          - type: 'null'
          description: The chances at the deal. Null if no move was made.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ReviewStep'
        turning_points:
          type: array
          items:
            type: integer
          description: The numbers of up to three tricks that moved `chances` most,
            in order.
          examples:
          - - 4
            - 9
      required:
      - number
      - opening_chances
      - steps
      - turning_points
    Certificate:
      description: Holds the signed result of a game.
      type: object
      properties:
        certificate:
          type: string
          description: A compact JWS, signed with ES256. Its header has a `kid`.
      required:
      - certificate
    PublicKey:
      description: Holds a public key as a JWK (RFC 7517).
      type: object
      properties:
        kty:
          type: string
        crv:
          type: string
        x:
          type: string
        y:
          type: string
        kid:
          type: string
          description: The key's thumbprint (RFC 7638).
        alg:
          type: string
        use:
          type: string
      required:
      - alg
      - crv
      - kid
      - kty
      - use
      - x
      - y
    PublicKeys:
      description: Holds the keys that verify this service's certificates, retired
        ones too.
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
      required:
      - keys
    Ruleset:
      description: A ruleset is a named set of options.
      type: object
      properties:
        name:
          type: string
          description: Later releases may add rulesets.
          examples:
          - ristiklappi
        description:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - description
      - name
      - rules
    Rulesets:
      description: Lists the rulesets that a game or a ruling may name.
      type: object
      properties:
        rulesets:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
      required:
      - rulesets
    TrickRuling:
      description: Says which card wins a trick, and what the trick is worth.
      type: object
      properties:
        winning_index:
          type: integer
          description: The card that holds the trick, counted from 0.
          examples:
          - 3
        card_points:
          type: integer
          description: The card points of the cards given.
          examples:
          - 18
      required:
      - card_points
      - winning_index
    TrickQuestion:
      description: Who wins this trick, or holds it so far?
      type: object
      properties:
        cards:
          type: array
          description: In the order played.
          minItems: 1
          maxItems: 4
          items:
            type: string
            description: 'A bare rank such as K, or a card such as TH, 10h or T♥:
              a rank (A 2-9 T J Q K) and a suit (S H D C).'
            examples:
            - K
            pattern: '^ *(?:(?:[AaTtJjQqKk02-9]|10)(?: ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)?)
              *$'
      required:
      - cards
      additionalProperties: false
      examples:
      - cards:
        - K
        - '3'
        - '10'
        - K
    PositionRuling:
      description: Shows how a round stands after the given plays.
      type: object
      properties:
        turned_up:
          type:
          - string
          - 'null'
          description: The barred card that the seat on turn has just turned up.
          examples:
          - TH
          pattern: ^[A2-9TJQK][SHDC]$
        stock_count:
          type: integer
          description: The cards left in the stock.
          examples:
          - 24
        hand_counts:
          $ref: '#/components/schemas/HandCounts'
        trick:
          $ref: '#/components/schemas/Trick'
          description: The trick in play.
        teams:
          $ref: '#/components/schemas/Tallies'
        turn:
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
          description: Null once the round is over.
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
          description: The finished tricks.
        legal_moves:
          type:
          - array
          - 'null'
          items:
            type: string
            description: A card, or `stock`.
            examples:
            - TH
            pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
          examples:
          - - 7D
            - QS
            - stock
          description: Null without `hand`.
        refused:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/RefusedMove'
          description: Null without `hand`.
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - hand_counts
      - legal_moves
      - refused
      - result
      - stock_count
      - teams
      - trick
      - tricks
      - turn
      - turned_up
    PlayedCard:
      description: 'Names one play.


        A barred card with `from_stock` was turned up, and comes again when played.'
      type: object
      properties:
        card:
          type: string
          description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and a
            suit (S H D C).'
          examples:
          - TH
          pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
            *$
        from_stock:
          type:
          - boolean
          - 'null'
      required:
      - card
      additionalProperties: false
    PositionQuestion:
      description: How does the round stand after these plays, and what may be played?
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        dealer:
          $ref: '#/components/schemas/Seat'
        plays:
          type: array
          minItems: 0
          maxItems: 104
          items:
            $ref: '#/components/schemas/PlayedCard'
        hand:
          type:
          - array
          - 'null'
          description: The hand of the seat to play.
          minItems: 0
          maxItems: 52
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
      required:
      - dealer
      - plays
      additionalProperties: false
      examples:
      - dealer: west
        plays:
        - card: 7H
        hand:
        - AS
        - 7D
        - 9C
        - TH
        - QS
        - KD
    HintRuling:
      description: Says what to play in a position.
      type: object
      properties:
        move:
          type: string
          description: The first of `moves`, and what `hard` would play.
          examples:
          - TH
          pattern: ^(?:[A2-9TJQK][SHDC]|stock)$
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: Every legal move, best first.
        decided:
          type:
          - string
          - 'null'
          description: '`won`, `lost` (the opponents win) or `no_winner`, when the
            seat can tell that no play by anybody changes which. Otherwise null.'
          examples:
          - won
        figure:
          type:
          - string
          - 'null'
          description: The field to show on every move, with its name. It is `win_chance`
            if that bears the advice out, or else `loss_chance` if that does, or else
            `cost`. Null if no move has a cost.
          examples:
          - win_chance
      required:
      - decided
      - figure
      - move
      - moves
    HintQuestion:
      description: What should the seat to play do with this hand?
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        dealer:
          $ref: '#/components/schemas/Seat'
        plays:
          type: array
          minItems: 0
          maxItems: 104
          items:
            $ref: '#/components/schemas/PlayedCard'
        hand:
          type: array
          description: The hand of the seat to play.
          minItems: 0
          maxItems: 52
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
      required:
      - dealer
      - hand
      - plays
      additionalProperties: false
      examples:
      - dealer: west
        plays:
        - card: 7H
        hand:
        - AS
        - 7D
        - 9C
        - TH
        - QS
        - KD
    Pile:
      description: 'Lists a team''s takings.


        One team may leave out `cards` and `trick_count`: it took the rest.'
      type: object
      properties:
        cards:
          type:
          - array
          - 'null'
          description: Those worth nothing may be left out.
          minItems: 0
          maxItems: 52
          items:
            type: string
            description: 'A bare rank such as K, or a card such as TH, 10h or T♥:
              a rank (A 2-9 T J Q K) and a suit (S H D C).'
            examples:
            - K
            pattern: '^ *(?:(?:[AaTtJjQqKk02-9]|10)(?: ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)?)
              *$'
        trick_count:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
        dirty:
          type:
          - boolean
          - 'null'
          description: At the end of the round. False if left out.
      additionalProperties: false
    Piles:
      description: Lists what each team took.
      type: object
      properties:
        north_south:
          anyOf:
          - $ref: '#/components/schemas/Pile'
          - type: 'null'
        east_west:
          anyOf:
          - $ref: '#/components/schemas/Pile'
          - type: 'null'
      additionalProperties: false
    AwardQuestion:
      description: Who wins this round?
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        teams:
          $ref: '#/components/schemas/Piles'
      required:
      - teams
      additionalProperties: false
      examples:
      - teams:
          north_south:
            cards:
            - A
            - A
            - '10'
            - K
            - J
            trick_count: 4
          east_west:
            dirty: true
    SheetTeam:
      description: Says how a round of a sheet ended for a team.
      type: object
      properties:
        card_points:
          type: integer
          description: Out of 120.
          examples:
          - 74
        dirty:
          type: boolean
        loss:
          anyOf:
          - $ref: '#/components/schemas/Loss'
          - type: 'null'
        game_points_earned:
          type: integer
      required:
      - card_points
      - dirty
      - game_points_earned
      - loss
    SheetTeams:
      description: Says how a round of a sheet ended for each team.
      type: object
      properties:
        north_south:
          $ref: '#/components/schemas/SheetTeam'
        east_west:
          $ref: '#/components/schemas/SheetTeam'
      required:
      - east_west
      - north_south
    SheetRound:
      description: Gives the award of a round, and the score after it.
      type: object
      properties:
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null if nobody won the round.
        verdict:
          type: string
          description: 'Why, as a code: `majority`, `clean_minority`, `too_few_points`
            (clean against dirty, but the rules ask for 61), `draw` or `both_lost`.
            Later releases may add verdicts.'
          examples:
          - draw
        explanation:
          type: string
          description: Why, in words that can be shown as they are.
          examples:
          - Both teams took 60 card points, so the round is drawn.
        teams:
          $ref: '#/components/schemas/SheetTeams'
        game_points:
          $ref: '#/components/schemas/GamePoints'
      required:
      - explanation
      - game_points
      - teams
      - verdict
      - winner
    Sheet:
      description: Gives every round's award, and the score of the game.
      type: object
      properties:
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SheetRound'
        game_points:
          $ref: '#/components/schemas/GamePoints'
        winner:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
          description: Null until a team has reached the target.
      required:
      - game_points
      - rounds
      - winner
    Count:
      description: Gives what a team has counted after a round. One team's figures
        are enough.
      type: object
      properties:
        card_points:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000000000
        trick_count:
          type:
          - integer
          - 'null'
          description: Needed only if a team has 0 card points.
          minimum: 0
          maximum: 13
        dirty:
          type:
          - boolean
          - 'null'
          description: At the end of the round. False if left out.
      additionalProperties: false
    Counts:
      description: Gives the counts of one round of a score sheet.
      type: object
      properties:
        north_south:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
        east_west:
          anyOf:
          - $ref: '#/components/schemas/Count'
          - type: 'null'
      additionalProperties: false
    SheetQuestion:
      description: What is the score after these rounds?
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        game_points:
          anyOf:
          - $ref: '#/components/schemas/StartingPoints'
          - type: 'null'
        rounds:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/Counts'
      required:
      - rounds
      additionalProperties: false
      examples:
      - rounds:
        - north_south:
            card_points: 74
        - north_south:
            card_points: 97
            dirty: true
        - east_west:
            card_points: 0
            trick_count: 0
    RoundToReplay:
      description: Gives the deck and all the moves of a round.
      type: object
      properties:
        deck:
          type: array
          description: Top card first.
          minItems: 52
          maxItems: 52
          items:
            type: string
            description: 'A card such as TH, 10h or T♥: a rank (A 2-9 T J Q K) and
              a suit (S H D C).'
            examples:
            - TH
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?)
              *$
        moves:
          type: array
          minItems: 0
          maxItems: 104
          items:
            type: string
            description: 'Stock, or a card such as TH, 10h or T♥: a rank (A 2-9 T
              J Q K) and a suit (S H D C).'
            examples:
            - stock
            pattern: ^ *(?:(?:[AaTtJjQqKk02-9]|10) ?[SsHhDdCc\u2660\u2665\u2666\u2663\u2664\u2661\u2662\u2667][\ufe0e\ufe0f]?|[Ss][Tt][Oo][Cc][Kk])
              *$
        seal:
          type:
          - string
          - 'null'
          description: If it is given, `salt` and `deck` must open it.
          pattern: ^[0-9A-Fa-f]{64}$
        salt:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        stacked:
          type:
          - boolean
          - 'null'
          description: It is not checked, as a seal does not cover it.
        deal_source:
          description: Nor is this checked.
          anyOf:
          - $ref: '#/components/schemas/DealSource'
          - type: 'null'
      required:
      - deck
      - moves
      additionalProperties: false
    RecordQuestion:
      description: Was this game played by the rules, and who won it?
      type: object
      properties:
        ruleset:
          description: '`ristiklappi` if left out.'
          anyOf:
          - $ref: '#/components/schemas/RulesetName'
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        game_points:
          anyOf:
          - $ref: '#/components/schemas/StartingPoints'
          - type: 'null'
        format:
          type: integer
          minimum: 1
          maximum: 1
        first_dealer:
          $ref: '#/components/schemas/Seat'
        rounds:
          type: array
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/RoundToReplay'
        resigned_by:
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
        ending:
          description: '`played` and `resigned` are checked.'
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        winner:
          description: It is checked, unless the host ended the game.
          anyOf:
          - $ref: '#/components/schemas/Team'
          - type: 'null'
      required:
      - first_dealer
      - format
      - rounds
      additionalProperties: false
      examples:
      - format: 1
        first_dealer: west
        rounds: []
    Health:
      description: All is well.
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
      required:
      - status
    WebhookData:
      description: Holds an event, and names the game that it belongs to.
      type: object
      properties:
        game_id:
          type: string
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
        metadata:
          $ref: '#/components/schemas/Metadata'
        event:
          $ref: '#/components/schemas/Event'
          description: The event as the host sees it, in English.
        rematch_of:
          type:
          - string
          - 'null'
          examples:
          - 5f0c1d9e7a3b48c2a6e4d8b01f7c3a95
          description: The game of which this one is the rematch, if any.
        restored_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game was last restored from a backup. Null if never.
      required:
      - event
      - game_id
      - metadata
      - rematch_of
      - restored_at
    WebhookMessage:
      description: Tells of one event whose type is in its game's `notify`.
      type: object
      properties:
        type:
          type: string
          description: The type of the event.
          examples:
          - turn_started
        timestamp:
          type: string
          format: date-time
          description: When the event happened.
        data:
          $ref: '#/components/schemas/WebhookData'
      required:
      - data
      - timestamp
      - type
  parameters:
    lang:
      name: lang
      in: query
      description: '`en` or `fi`. It wins over `Accept-Language`.'
      required: false
      schema:
        type: string
        examples:
        - fi
    Accept-Language:
      name: Accept-Language
      in: header
      description: The languages of the text for players. English by default.
      required: false
      schema:
        type: string
  headers:
    X-Request-Id:
      description: Names this request in the service's log.
      required: true
      schema:
        type: string
      example: 3f9a1c07b2d45e68
    Content-Language:
      description: The language of the answer's text.
      required: true
      schema:
        type: string
      example: en
    Location:
      description: The path of what was made.
      required: true
      schema:
        type: string
      example: /v1/games/cc31885f8ea8ffc4990e07e15da99792
    Round-Location:
      description: The path of the round.
      required: true
      schema:
        type: string
      example: /v1/games/cc31885f8ea8ffc4990e07e15da99792/rounds/1
    Idempotent-Replayed:
      description: '`true` if this key was used before.'
      required: false
      schema:
        type: string
      example: 'true'
    Retry-After:
      description: The seconds to wait.
      required: true
      schema:
        type: integer
      example: 2
    Allow:
      description: The methods that the path takes.
      required: true
      schema:
        type: string
      example: OPTIONS, POST
    WWW-Authenticate:
      description: The kind of credential that is wanted.
      required: true
      schema:
        type: string
      example: Bearer realm="ristiklappi"
    API-Key-Authenticate:
      description: An API key is wanted.
      required: true
      schema:
        type: string
      example: ApiKey realm="ristiklappi"
  examples:
    malformed_json:
      summary: The body is not JSON
      value:
        type: urn:ristiklappi:problem:malformed_json
        title: The body is not JSON
        status: 400
        code: malformed_json
        detail: 'The body must be JSON in UTF-8: Input data was truncated.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    malformed_request:
      summary: The request is not HTTP
      value:
        type: urn:ristiklappi:problem:malformed_request
        title: The request is not HTTP
        status: 400
        code: malformed_request
        detail: The request is not valid HTTP/1.1 (InvalidRequestLine).
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    unauthorized:
      summary: A token of this game is needed
      value:
        type: urn:ristiklappi:problem:unauthorized
        title: A token of this game is needed
        status: 401
        code: unauthorized
        detail: 'Send a token of this game in the header `Authorization: Bearer <token>`.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    invite_used:
      summary: The invite has been used
      value:
        type: urn:ristiklappi:problem:invite_used
        title: The invite has been used
        status: 401
        code: invite_used
        detail: This invite has been used. If you do not have the token that it gave,
          ask the host for a new invite.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    api_key_required:
      summary: An API key is needed
      value:
        type: urn:ristiklappi:problem:api_key_required
        title: An API key is needed
        status: 401
        code: api_key_required
        detail: This service makes games only for a valid API key in the header `X-API-Key`.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    forbidden:
      summary: This role may not do that
      value:
        type: urn:ristiklappi:problem:forbidden
        title: This role may not do that
        status: 403
        code: forbidden
        detail: Only the host or a seat may deal.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    game_not_found:
      summary: No such game
      value:
        type: urn:ristiklappi:problem:game_not_found
        title: No such game
        status: 404
        code: game_not_found
        detail: No game has this id. It may be expired or deleted.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    round_not_found:
      summary: No such round
      value:
        type: urn:ristiklappi:problem:round_not_found
        title: No such round
        status: 404
        code: round_not_found
        detail: Rounds count from 1, and this game has dealt 1.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    not_found:
      summary: No such route
      value:
        type: urn:ristiklappi:problem:not_found
        title: No such route
        status: 404
        code: not_found
        detail: No route has this path. /docs lists the routes.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    method_not_allowed:
      summary: The route does not take this method
      value:
        type: urn:ristiklappi:problem:method_not_allowed
        title: The route does not take this method
        status: 405
        code: method_not_allowed
        detail: This route takes OPTIONS, POST.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    request_timeout:
      summary: The body came too slowly
      value:
        type: urn:ristiklappi:problem:request_timeout
        title: The body came too slowly
        status: 408
        code: request_timeout
        detail: The whole body must arrive within 10 s.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    stale_version:
      summary: The game is at another version
      value:
        type: urn:ristiklappi:problem:stale_version
        title: The game is at another version
        status: 409
        code: stale_version
        detail: The game is at version 17, not 12. Look at it again.
        errors: null
        version: 17
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    not_your_turn:
      summary: It is another seat's turn
      value:
        type: urn:ristiklappi:problem:not_your_turn
        title: It is another seat's turn
        status: 409
        code: not_your_turn
        detail: It is North's turn, not South's.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    card_not_in_hand:
      summary: The card is not in the hand
      value:
        type: urn:ristiklappi:problem:card_not_in_hand
        title: The card is not in the hand
        status: 409
        code: card_not_in_hand
        detail: The king of spades is not in South's hand.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    no_round_in_progress:
      summary: No round is in play
      value:
        type: urn:ristiklappi:problem:no_round_in_progress
        title: No round is in play
        status: 409
        code: no_round_in_progress
        detail: No round is in play. The next one must be dealt first.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    round_in_progress:
      summary: The round is not over
      value:
        type: urn:ristiklappi:problem:round_in_progress
        title: The round is not over
        status: 409
        code: round_in_progress
        detail: Round 1 must be played out before the next deal.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    game_finished:
      summary: The game is over
      value:
        type: urn:ristiklappi:problem:game_finished
        title: The game is over
        status: 409
        code: game_finished
        detail: 'The game is over: North and South have won it.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    game_not_finished:
      summary: The game is not over
      value:
        type: urn:ristiklappi:problem:game_not_finished
        title: The game is not over
        status: 409
        code: game_not_finished
        detail: A rematch must wait until this game has ended.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    fourth_king:
      summary: The fourth king must wait
      value:
        type: urn:ristiklappi:problem:fourth_king
        title: The fourth king must wait
        status: 409
        code: fourth_king
        detail: Three kings have been played, so the last must wait until the stock
          is empty.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    fourth_lead:
      summary: A rank may not lead four times in a row
      value:
        type: urn:ristiklappi:problem:fourth_lead
        title: A rank may not lead four times in a row
        status: 409
        code: fourth_lead
        detail: The last three tricks were led with sevens, so this one must be led
          with another rank.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    stock_play_not_allowed:
      summary: The seat may not play from the stock
      value:
        type: urn:ristiklappi:problem:stock_play_not_allowed
        title: The seat may not play from the stock
        status: 409
        code: stock_play_not_allowed
        detail: These rules allow no play from the stock.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    stock_empty:
      summary: The stock is empty
      value:
        type: urn:ristiklappi:problem:stock_empty
        title: The stock is empty
        status: 409
        code: stock_empty
        detail: The stock is empty, so the card must come from the hand.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    must_play_from_hand:
      summary: The card must come from the hand
      value:
        type: urn:ristiklappi:problem:must_play_from_hand
        title: The card must come from the hand
        status: 409
        code: must_play_from_hand
        detail: The stock turned up the king of spades, which is barred, so the card
          must come from the hand.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    game_too_long:
      summary: The game has reached a limit
      value:
        type: urn:ristiklappi:problem:game_too_long
        title: The game has reached a limit
        status: 409
        code: game_too_long
        detail: A game has at most 200 rounds. This one can only be resigned, or ended
          by the host.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    impossible_cards:
      summary: The cards cannot come from one pack
      value:
        type: urn:ristiklappi:problem:impossible_cards
        title: The cards cannot come from one pack
        status: 409
        code: impossible_cards
        detail: The king of spades (KS) is given twice; a pack has only one.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: duplicate_card
        card: KS
        rank: null
        seat: null
        team: null
    wrong_ending:
      summary: The ending does not fit the game
      value:
        type: urn:ristiklappi:problem:wrong_ending
        title: The ending does not fit the game
        status: 409
        code: wrong_ending
        detail: The record's rounds do not lead to its `ending` and `winner`.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    broken_seal:
      summary: The deck is not the one that was sealed
      value:
        type: urn:ristiklappi:problem:broken_seal
        title: The deck is not the one that was sealed
        status: 409
        code: broken_seal
        detail: The deck and salt of round 1 do not give its seal.
        errors: null
        version: null
        play_index: null
        round: 1
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    seats_unclaimed:
      summary: An invite is unclaimed
      value:
        type: urn:ristiklappi:problem:seats_unclaimed
        title: An invite is unclaimed
        status: 409
        code: seats_unclaimed
        detail: 'The deal must wait for these seats to be claimed: east.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    seat_away:
      summary: The seat is away
      value:
        type: urn:ristiklappi:problem:seat_away
        title: The seat is away
        status: 409
        code: seat_away
        detail: South is away, and a bot plays for the seat. Return to the seat first.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    seat_has_no_token:
      summary: The seat has no token
      value:
        type: urn:ristiklappi:problem:seat_has_no_token
        title: The seat has no token
        status: 409
        code: seat_has_no_token
        detail: South is a bot's. Hand the seat over instead.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    game_paused:
      summary: The game is paused
      value:
        type: urn:ristiklappi:problem:game_paused
        title: The game is paused
        status: 409
        code: game_paused
        detail: The host has paused the game. Play goes on when the host resumes it.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    rematch_gone:
      summary: The rematch is gone
      value:
        type: urn:ristiklappi:problem:rematch_gone
        title: The rematch is gone
        status: 409
        code: rematch_gone
        detail: This game's rematch has been deleted, or has expired. Start a new
          game.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    webhooks_off:
      summary: The app has no webhook
      value:
        type: urn:ristiklappi:problem:webhooks_off
        title: The app has no webhook
        status: 409
        code: webhooks_off
        detail: A game can have `notify` only if the operator has set up a webhook
          for its app.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    idempotency_key_reused:
      summary: The key belongs to another request
      value:
        type: urn:ristiklappi:problem:idempotency_key_reused
        title: The key belongs to another request
        status: 409
        code: idempotency_key_reused
        detail: This Idempotency-Key was used for another request. Make a new one
          for each.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    body_too_large:
      summary: The body is too large
      value:
        type: urn:ristiklappi:problem:body_too_large
        title: The body is too large
        status: 413
        code: body_too_large
        detail: The body may be at most 256 KiB.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    url_too_long:
      summary: The URL is too long
      value:
        type: urn:ristiklappi:problem:url_too_long
        title: The URL is too long
        status: 414
        code: url_too_long
        detail: The request line may be at most 4,094 bytes.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    unsupported_media_type:
      summary: The body must be application/json
      value:
        type: urn:ristiklappi:problem:unsupported_media_type
        title: The body must be application/json
        status: 415
        code: unsupported_media_type
        detail: 'Send the body with the header `Content-Type: application/json`.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    range_not_satisfiable:
      summary: The file has no such range
      value:
        type: urn:ristiklappi:problem:range_not_satisfiable
        title: The file has no such range
        status: 416
        code: range_not_satisfiable
        detail: '`Range` must name one range within the file''s 512 bytes.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    invalid_request:
      summary: The request does not fit the schema
      value:
        type: urn:ristiklappi:problem:invalid_request
        title: The request does not fit the schema
        status: 422
        code: invalid_request
        detail: '#/move: Missing data for required field.'
        errors:
        - detail: Missing data for required field.
          pointer: '#/move'
          parameter: null
          code: required
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    rate_limited:
      summary: Too many requests
      value:
        type: urn:ristiklappi:problem:rate_limited
        title: Too many requests
        status: 429
        code: rate_limited
        detail: The limit is 600 new games a minute. Try again in 2 s.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    too_many_streams:
      summary: Too many waiting readers
      value:
        type: urn:ristiklappi:problem:too_many_streams
        title: Too many waiting readers
        status: 429
        code: too_many_streams
        detail: This token already has 64 waiting readers here. Close one.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    headers_too_large:
      summary: The headers are too large
      value:
        type: urn:ristiklappi:problem:headers_too_large
        title: The headers are too large
        status: 431
        code: headers_too_large
        detail: Send at most 100 headers of 8,190 bytes each.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    internal_error:
      summary: The service failed
      value:
        type: urn:ristiklappi:problem:internal_error
        title: The service failed
        status: 500
        code: internal_error
        detail: The fault is ours. Retry with the same Idempotency-Key, or report
          the X-Request-Id.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    store_unavailable:
      summary: The store of games is unavailable
      value:
        type: urn:ristiklappi:problem:store_unavailable
        title: The store of games is unavailable
        status: 503
        code: store_unavailable
        detail: 'Redis cannot be reached, or takes no writes. A write may or may not
          have been made: retry with the same Idempotency-Key.'
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    newer_format:
      summary: The game needs a newer server
      value:
        type: urn:ristiklappi:problem:newer_format
        title: The game needs a newer server
        status: 503
        code: newer_format
        detail: A newer release of the service has stored this game. Try again in
          a moment.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
    overloaded:
      summary: The server is too busy
      value:
        type: urn:ristiklappi:problem:overloaded
        title: The server is too busy
        status: 503
        code: overloaded
        detail: This server holds all the requests that it can. Try again in 2 s.
        errors: null
        version: null
        play_index: null
        round: null
        move_index: null
        cause: null
        card: null
        rank: null
        seat: null
        team: null
  securitySchemes:
    tokenInQuery:
      type: apiKey
      in: query
      name: access_token
      description: Only a spectator's token, for `EventSource`, which cannot send
        a header.
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: Needed to create a game where the operator has set API keys. With
        no token, a named app's key also acts as the host of that app's games.
    token:
      type: http
      scheme: bearer
      description: The token of a seat, the host or a spectator, or an unused invite.
  responses:
    Problem400:
      description: '`malformed_json`, `malformed_request`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_json:
              $ref: '#/components/examples/malformed_json'
            malformed_request:
              $ref: '#/components/examples/malformed_request'
    Problem400_2:
      description: '`malformed_request`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_request:
              $ref: '#/components/examples/malformed_request'
    Problem400_3:
      description: '`malformed_request`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_request:
              $ref: '#/components/examples/malformed_request'
    Problem401:
      description: '`unauthorized`, `invite_used`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        WWW-Authenticate:
          $ref: '#/components/headers/WWW-Authenticate'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthorized:
              $ref: '#/components/examples/unauthorized'
            invite_used:
              $ref: '#/components/examples/invite_used'
    Problem401_2:
      description: '`api_key_required`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        WWW-Authenticate:
          $ref: '#/components/headers/API-Key-Authenticate'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            api_key_required:
              $ref: '#/components/examples/api_key_required'
    Problem403:
      description: '`forbidden`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
    Problem404:
      description: '`game_not_found`, `not_found`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_found:
              $ref: '#/components/examples/game_not_found'
            not_found:
              $ref: '#/components/examples/not_found'
    Problem404_2:
      description: '`game_not_found`, `round_not_found`, `not_found`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_not_found:
              $ref: '#/components/examples/game_not_found'
            round_not_found:
              $ref: '#/components/examples/round_not_found'
            not_found:
              $ref: '#/components/examples/not_found'
    Problem405:
      description: '`method_not_allowed`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Allow:
          $ref: '#/components/headers/Allow'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            method_not_allowed:
              $ref: '#/components/examples/method_not_allowed'
    Problem405_2:
      description: '`method_not_allowed`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Allow:
          $ref: '#/components/headers/Allow'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            method_not_allowed:
              $ref: '#/components/examples/method_not_allowed'
    Problem408:
      description: '`request_timeout`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            request_timeout:
              $ref: '#/components/examples/request_timeout'
    Problem409:
      description: '`stale_version`, `game_finished`, `idempotency_key_reused`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            stale_version:
              $ref: '#/components/examples/stale_version'
            game_finished:
              $ref: '#/components/examples/game_finished'
            idempotency_key_reused:
              $ref: '#/components/examples/idempotency_key_reused'
    Problem409_2:
      description: '`stale_version`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            stale_version:
              $ref: '#/components/examples/stale_version'
    Problem409_3:
      description: '`stale_version`, `game_finished`, `game_too_long`, `idempotency_key_reused`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            stale_version:
              $ref: '#/components/examples/stale_version'
            game_finished:
              $ref: '#/components/examples/game_finished'
            game_too_long:
              $ref: '#/components/examples/game_too_long'
            idempotency_key_reused:
              $ref: '#/components/examples/idempotency_key_reused'
    Problem409_4:
      description: '`impossible_cards`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            impossible_cards:
              $ref: '#/components/examples/impossible_cards'
    Problem409_5:
      description: '`no_round_in_progress`, `fourth_king`, `fourth_lead`, `stock_play_not_allowed`,
        `stock_empty`, `must_play_from_hand`, `impossible_cards`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            no_round_in_progress:
              $ref: '#/components/examples/no_round_in_progress'
            fourth_king:
              $ref: '#/components/examples/fourth_king'
            fourth_lead:
              $ref: '#/components/examples/fourth_lead'
            stock_play_not_allowed:
              $ref: '#/components/examples/stock_play_not_allowed'
            stock_empty:
              $ref: '#/components/examples/stock_empty'
            must_play_from_hand:
              $ref: '#/components/examples/must_play_from_hand'
            impossible_cards:
              $ref: '#/components/examples/impossible_cards'
    Problem413:
      description: '`body_too_large`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            body_too_large:
              $ref: '#/components/examples/body_too_large'
    Problem414:
      description: '`url_too_long`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            url_too_long:
              $ref: '#/components/examples/url_too_long'
    Problem414_2:
      description: '`url_too_long`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            url_too_long:
              $ref: '#/components/examples/url_too_long'
    Problem415:
      description: '`unsupported_media_type`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unsupported_media_type:
              $ref: '#/components/examples/unsupported_media_type'
    Problem422:
      description: '`invalid_request`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    Problem429:
      description: '`rate_limited`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
    Problem429_2:
      description: '`too_many_streams`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_many_streams:
              $ref: '#/components/examples/too_many_streams'
    Problem431:
      description: '`headers_too_large`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            headers_too_large:
              $ref: '#/components/examples/headers_too_large'
    Problem431_2:
      description: '`headers_too_large`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            headers_too_large:
              $ref: '#/components/examples/headers_too_large'
    Problem500:
      description: '`internal_error`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            internal_error:
              $ref: '#/components/examples/internal_error'
    Problem500_2:
      description: '`internal_error`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            internal_error:
              $ref: '#/components/examples/internal_error'
    Problem503:
      description: '`store_unavailable`, `newer_format`, `overloaded`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            store_unavailable:
              $ref: '#/components/examples/store_unavailable'
            newer_format:
              $ref: '#/components/examples/newer_format'
            overloaded:
              $ref: '#/components/examples/overloaded'
    Problem503_2:
      description: '`overloaded`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            overloaded:
              $ref: '#/components/examples/overloaded'
    Problem503_3:
      description: '`store_unavailable`, `overloaded`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            store_unavailable:
              $ref: '#/components/examples/store_unavailable'
            overloaded:
              $ref: '#/components/examples/overloaded'
    Problem503_4:
      description: '`overloaded`'
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            overloaded:
              $ref: '#/components/examples/overloaded'
