// Generated from schema.json by "go test ./cmd/internal/schema -update". DO NOT EDIT.

export type Accent =
  | "cool"
  | "fresh"
  | "warm"
  | (string & {});

export interface Achievement {
  game: string;
  tier: TierID;
  title: string;
  description: string;
}

export interface Action {
  text: string;
  from?: string;
  to?: string;
  label?: string;
  piece?: Piece;
}

export interface ActionsRequest {
  op: "actions";
}

export type Actor =
  | "player"
  | "opponent"
  | (string & {});

export interface AdvanceRequest {
  op: "advance";
  ms: number;
}

export type Assistance =
  | ""
  | "hints"
  | "practice"
  | (string & {});

export interface BusyRequest {
  op: "busy";
  busy: boolean;
}

export interface Button {
  id: string;
  label: string;
  input: ButtonInput;
  enabled: boolean;
  group: ButtonGroup;
  primary?: boolean;
}

export type ButtonGroup =
  | "help"
  | "game"
  | "steps"
  | "table"
  | "sequel"
  | "answers"
  | (string & {});

export interface ButtonInput {
  control: Control;
  cell?: string;
  index?: number;
  option?: string;
  text?: string;
  seat?: Side;
  again?: boolean;
}

export interface Cell {
  id: string;
  label: string;
  dark?: boolean;
  piece?: Piece;
  marks?: Mark[];
}

export interface Change {
  before: number;
  after: number;
}

export interface ClockView {
  text: string;
  left: number;
  running?: boolean;
  low?: boolean;
}

export type Coaching =
  | "practice"
  | "paid"
  | (string & {});

export type Code =
  | "bad-json"
  | "too-large"
  | "unknown-op"
  | "unknown-key"
  | "wrong-type"
  | "not-open"
  | "already-open"
  | "bad-handle"
  | "null-pointer"
  | "internal"
  | "refused"
  | "altered"
  | "unverifiable"
  | "newer-format"
  | "damaged-save"
  | "bad-config"
  | "bad-record"
  | "bad-game"
  | "unknown-game"
  | "unknown-tier"
  | "bad-option"
  | "locked"
  | "used-id"
  | "bad-setup"
  | "illegal-action"
  | "not-now"
  | "bad-input"
  | "unhandled"
  | "unauthorized"
  | "forbidden"
  | "too-many"
  | "unavailable"
  | "unknown-duel"
  | (string & {});

export type Control =
  | "up"
  | "down"
  | "left"
  | "right"
  | "confirm"
  | "cancel"
  | "menu"
  | "decline"
  | "hint"
  | "undo"
  | "resign"
  | "give-up"
  | "first"
  | "last"
  | "flip"
  | "review"
  | "next-option"
  | "how-to-play"
  | "retry"
  | "next"
  | "later"
  | "other"
  | "click"
  | "drop"
  | "pick"
  | "type"
  | "choose"
  | "seek"
  | "pointer-down"
  | "pointer-move"
  | "pointer-up"
  | (string & {});

export type Cue =
  | "move"
  | "capture"
  | "check"
  | "correct"
  | "wrong"
  | "win"
  | "loss"
  | "draw"
  | "low-time"
  | "discovered"
  | (string & {});

export interface DateRequest {
  op: "date";
  date: string;
}

export interface DetailView {
  description: string;
  tiers: TierView[];
  selected: number;
  noOpponent?: boolean;
  options?: OptionView[];
  terms: string[];
}

export interface DialogView {
  choices: Action[];
  selected: number;
}

export interface Duel {
  code: string;
  game: string;
  state: DuelState;
  seat: Side;
  opponent?: string;
  yourTurn?: boolean;
  rematch?: Side;
}

export type DuelState =
  | "waiting"
  | "playing"
  | "over"
  | "called-off"
  | (string & {});

export type Economy =
  | "profile"
  | "host"
  | (string & {});

export interface EndView {
  result: Result;
  reason: Reason;
  winner?: Side;
  title: string;
  lines: string[];
  reward?: string;
  rating?: string;
  step: number;
  steps: number;
  review?: ReviewView;
}

export interface Ending {
  title?: string;
  text?: string;
  log?: string;
}

export interface Entrance {
  game?: string;
  tier?: TierID;
  options?: { [key: string]: string };
}

export interface Event {
  kind: EventKind;
  text: string;
  messageId?: string;
  spoken?: string;
  log?: boolean;
  game?: string;
  tier?: TierID;
  ticket?: string;
  practice?: boolean;
  tags?: Tag[];
  cue?: Cue;
  by?: Actor;
  action?: string;
  motions?: Motion[];
  result?: Result;
  reward?: { [key: string]: number };
  tally?: Tally;
}

export type EventKind =
  | "move"
  | "board"
  | "correct"
  | "wrong"
  | "round"
  | "hint"
  | "help-wanted"
  | "speech"
  | "low-time"
  | "undo"
  | "end"
  | "discovered"
  | "started"
  | "declined"
  | "reward"
  | "rating"
  | "achievement"
  | "warning"
  | (string & {});

export interface ExportRequest {
  op: "export";
  id?: string;
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  text: string;
}

export type Fault =
  | "inaccuracy"
  | "mistake"
  | "blunder"
  | (string & {});

export type GameEntry =
  | string
  | MatchSettings
  | PuzzleSettings;

export interface GameInfo {
  id: string;
  version: string;
  name: string;
  title: string;
  icon: string;
  accent?: Accent;
  weight: number;
  tiers: Tier[];
  defaultTier?: TierID;
  options?: GameOption[];
  preset?: { [key: string]: string };
  story: Story;
  noAchievements?: boolean;
  practice?: boolean;
  course?: boolean;
  unassisted?: boolean;
  unlosable?: boolean;
  rewards: { [key: string]: string };
  losses?: { [key: string]: string };
  terms: { [key: string]: string[] };
  beaten?: { [key: string]: boolean };
  locked?: { [key: string]: string };
  tierOptions?: { [key: string]: GameOption[] };
  rating?: string;
  unfinished?: Ticket;
  begun?: boolean;
  priceOfLeaving?: string;
  exportable?: boolean;
}

export interface GameOption {
  id: string;
  label: string;
  values: OptionValue[];
}

export interface GameRecord {
  format: number;
  ticket: Ticket;
  setup: Setup;
  actions: string[];
  result: Result;
  reason?: Reason;
  fallback?: boolean;
  winner?: Side;
  times?: number[];
  elapsed?: number;
  opponent?: string;
  remarks?: Remark[];
  receipt?: Receipt;
}

export interface GamesRequest {
  op: "games";
}

export interface Goal {
  kind?: string;
  squares?: string[];
  moves?: number;
}

export interface GrantRequest {
  op: "grant";
  hints?: number;
  undos?: number;
}

export interface Grid {
  columns: number;
  rows: number;
  columnLabels?: string[];
  rowLabels?: string[];
  cells: Cell[];
}

export interface Help {
  hints?: number;
  undos?: number;
}

export interface HistoryRequest {
  op: "history";
  game?: string;
}

export interface Input {
  control: Control;
  cell?: string;
  index?: number;
  option?: string;
  text?: string;
  seat?: Side;
  again?: boolean;
}

export interface InputRequest {
  op: "input";
  input: Input;
}

export interface LanguageRequest {
  op: "language";
  language?: string;
  catalog?: string;
  words?: { [key: string]: string };
}

export interface Level {
  depth?: number;
  nodes?: number;
  sloppiness?: number;
  carelessness?: number;
  maxLoss?: number;
  technique?: boolean;
  waryMoves?: number;
  vigilant?: boolean;
}

export interface ListItem {
  game: string;
  title: string;
  icon: string;
  accent?: Accent;
  unfinished?: boolean;
}

export interface ListView {
  items: ListItem[];
  selected: number;
  welcome?: boolean;
}

export interface LockRequest {
  op: "lock";
  game: string;
  tier?: TierID;
}

export type Mark =
  | "selected"
  | "target"
  | "premove"
  | "hint"
  | "last-move"
  | "check"
  | "wall"
  | "goal"
  | "danger"
  | (string & {});

export interface MatchSettings {
  id: string;
  name?: string;
  title?: string;
  icon?: string;
  accent?: Accent;
  weight?: number;
  defaultTier?: TierID;
  story?: PartialStory;
  preset?: { [key: string]: string };
  noAchievements?: boolean;
  course?: boolean;
  options?: PartialGameOption[];
  tiers?: Opponent[];
  clocks?: string[];
  twoPlayers?: boolean;
  drawOffers?: boolean;
  coach?: Coaching;
  neverResigns?: boolean;
  model?: string;
}

export interface Message {
  id: string;
  text: string;
  plural?: string;
  count?: number;
  arguments?: { [key: string]: string };
}

export interface Motion {
  piece: Piece;
  from?: string;
  to?: string;
  becomes?: Piece;
}

export interface MoveRow {
  number?: string;
  indented?: boolean;
  moves: SheetMove[];
}

export type Occasion =
  | "greeting"
  | "capture"
  | "captured"
  | "check"
  | "own-blunder"
  | "player-blunder"
  | "win"
  | "loss"
  | "draw"
  | (string & {});

export interface OfferRequest {
  op: "offer";
  games: unknown[];
}

export interface OpenRequest {
  op: "open";
  $schema?: string;
  games?: GameEntry[];
  economy?: Economy;
  language?: string;
  catalog?: string;
  words?: { [key: string]: string };
  seed?: string;
  maxPending?: number;
  allowHints?: boolean;
  transient?: boolean;
  keepUnfinished?: boolean;
  arcade?: boolean;
  noDiscovery?: boolean;
  keepResult?: boolean;
  offerReview?: boolean;
  ratings?: boolean;
  reportEveryGame?: boolean;
  noRetry?: boolean;
  helpPrices?: Prices;
  welcome?: Welcome;
  meanWaitMs?: number;
  minRank?: number;
  history?: number;
  save?: string;
  date?: string;
}

export interface Opponent {
  id?: TierID;
  label?: string;
  detail?: string;
  description?: string;
  win?: { [key: string]: number };
  draw?: { [key: string]: number };
  firstWin?: { [key: string]: number };
  prizes?: { [key: string]: number }[];
  requires?: string[];
  locked?: boolean;
  loss?: { [key: string]: number };
  help?: PartialHelp;
  achievement?: string;
  rating?: number;
  unrated?: boolean;
  adaptive?: boolean;
  portrait?: string;
  lines?: { [key: string]: string[] };
  seat?: string;
  level?: Level;
  style?: Style;
  pace?: number;
  variant?: string;
  position?: string;
  side?: Side;
  goal?: Goal;
  coach?: boolean;
  clock?: string;
  rounds?: TierID[];
  needed?: number;
  tournament?: TierID[];
}

export interface OptionValue {
  value: string;
  label: string;
  practice?: boolean;
  noOpponent?: boolean;
}

export interface OptionView {
  id: string;
  label: string;
  values: OptionValue[];
  selected: number;
  focused?: boolean;
}

export interface Outcome {
  result?: Result;
  reason?: Reason;
  summary?: string;
  winner?: Side;
  place?: number;
  counters?: { [key: string]: number };
  trials?: Trial[];
}

export interface PaidRequest {
  op: "paid";
  id: string;
}

export interface Panel {
  id?: string;
  title: string;
  lines: string[];
  growing?: boolean;
}

export interface PartialChange {
  before?: number;
  after?: number;
}

export interface PartialEnding {
  title?: string;
  text?: string;
  log?: string;
}

export interface PartialGameOption {
  id?: string;
  label?: string;
  values?: PartialOptionValue[];
}

export interface PartialGameRecord {
  format?: number;
  ticket?: PartialTicket;
  setup?: PartialSetup;
  actions?: string[];
  result?: Result;
  reason?: Reason;
  fallback?: boolean;
  winner?: Side;
  times?: number[];
  elapsed?: number;
  opponent?: string;
  remarks?: PartialRemark[];
  receipt?: PartialReceipt;
}

export interface PartialHelp {
  hints?: number;
  undos?: number;
}

export interface PartialOptionValue {
  value?: string;
  label?: string;
  practice?: boolean;
  noOpponent?: boolean;
}

export interface PartialReceipt {
  rank?: PartialChange;
  rating?: PartialChange;
  provisional?: boolean;
  firstWin?: boolean;
}

export interface PartialRemark {
  occasion?: Occasion;
  line?: number;
  actions?: number;
  tier?: TierID;
}

export interface PartialSetup {
  tier?: TierID;
  data?: unknown;
  nextMemory?: string;
  practice?: boolean;
  unrepeatable?: boolean;
  clock?: PartialTimeControl;
  players?: { [key: string]: string };
  cast?: { [key: string]: string };
}

export interface PartialStory {
  discovery?: string;
  description?: string;
  win?: PartialEnding;
  loss?: PartialEnding;
  draw?: PartialEnding;
  forfeit?: PartialEnding;
}

export interface PartialTerms {
  win?: { [key: string]: number };
  draw?: { [key: string]: number };
  loss?: { [key: string]: number };
  forfeit?: { [key: string]: number };
  firstWin?: { [key: string]: number };
  prizes?: { [key: string]: number }[];
  practice?: boolean;
  rated?: boolean;
  opponent?: number;
  help?: PartialHelp;
}

export interface PartialTicket {
  id?: string;
  game?: string;
  version?: string;
  tier?: TierID;
  seed?: string;
  options?: { [key: string]: string };
  memory?: string;
  assistance?: Assistance;
  practice?: boolean;
  stakes?: { [key: string]: { [key: string]: number } };
  rating?: number;
  date?: string;
  terms?: PartialTerms;
}

export interface PartialTier {
  id?: TierID;
  label?: string;
  detail?: string;
  description?: string;
  win?: { [key: string]: number };
  draw?: { [key: string]: number };
  firstWin?: { [key: string]: number };
  prizes?: { [key: string]: number }[];
  requires?: string[];
  locked?: boolean;
  loss?: { [key: string]: number };
  help?: PartialHelp;
  achievement?: string;
  rating?: number;
  unrated?: boolean;
  adaptive?: boolean;
  portrait?: string;
  lines?: { [key: string]: string[] };
}

export interface PartialTimeControl {
  base?: number;
  increment?: number;
  perMove?: boolean;
}

export interface PastGame {
  ticket: Ticket;
  tierLabel: string;
  result: Result;
  winner?: Side;
  reason: Reason;
  reasonText: string;
  reward?: { [key: string]: number };
  rewardText?: string;
  ratingText?: string;
  practice?: boolean;
  facts?: { [key: string]: string };
}

export interface PastRequest {
  op: "past";
  id: string;
}

export interface Payout {
  id: string;
  game: string;
  tier: TierID;
  result: Result;
  reward: { [key: string]: number };
  practice?: boolean;
  moves: number;
  used?: Help;
  granted?: Help;
  place?: number;
  counters?: { [key: string]: number };
}

export interface Piece {
  name: string;
  side?: Side;
  symbol: string;
  letter: string;
}

export interface PlayView {
  grid: Grid;
  focus?: string;
  heading?: string;
  goal?: string;
  turn?: string;
  mover?: Side;
  status: string;
  tone?: Tone;
  panels?: Panel[];
  facts?: { [key: string]: string };
  moves?: PlayedMove[];
  tier: TierID;
  tierLabel: string;
  cursor?: string;
  waiting?: boolean;
  forfeitPending?: boolean;
  flipped?: boolean;
  practice?: boolean;
  hint?: string;
  top?: Seat;
  bottom?: Seat;
  stake?: string;
  held?: string;
  rows?: MoveRow[];
  question?: Question;
  buttons?: Action[];
  dialog?: DialogView;
  end?: EndView;
}

export interface PlayedMove {
  number?: string;
  text: string;
  step: number;
}

export interface Prices {
  hint?: { [key: string]: number };
  undo?: { [key: string]: number };
}

export interface Profile {
  prestige: number;
  xp: number;
  games: { [key: string]: Stats };
  achievements: Achievement[];
  firstRating?: number;
}

export interface ProfileRequest {
  op: "profile";
}

export interface Prompt {
  control: Control;
  label: string;
}

export interface PuzzleSettings {
  id: string;
  name?: string;
  title?: string;
  icon?: string;
  accent?: Accent;
  weight?: number;
  defaultTier?: TierID;
  story?: PartialStory;
  preset?: { [key: string]: string };
  noAchievements?: boolean;
  course?: boolean;
  options?: PartialGameOption[];
  hintsOnRequest?: boolean;
  waitAfterMiss?: boolean;
  practiceOnly?: boolean;
  puzzles?: unknown[];
  tiers?: PartialTier[];
}

export interface Question {
  text: string;
  price?: string;
  lines?: string[];
  aboutBoard?: boolean;
}

export interface RankRequest {
  op: "rank";
  rank: number;
  reset?: boolean;
}

export type Reason =
  | "resignation"
  | "timeout"
  | (string & {});

export interface Receipt {
  rank?: Change;
  rating?: Change;
  provisional?: boolean;
  firstWin?: boolean;
}

export interface RecordRequest {
  op: "record";
  id?: string;
}

export interface Refusal {
  code: Code;
  message: string;
  messageId?: string;
}

export interface Remark {
  occasion: Occasion;
  line: number;
  actions: number;
  tier?: TierID;
}

export interface Reply {
  protocol: number;
  error?: Refusal;
  events?: Event[];
  view?: View | null;
  status?: Status;
  save?: string;
  payouts?: Payout[];
  actions?: Action[];
  games?: GameInfo[];
  profile?: Profile;
  history?: PastGame[];
  record?: GameRecord;
  ticket?: Ticket;
  file?: ExportedFile;
  verdict?: Verdict;
  texts?: string[];
}

export type Request =
  | ActionsRequest
  | AdvanceRequest
  | BusyRequest
  | DateRequest
  | ExportRequest
  | GamesRequest
  | GrantRequest
  | HistoryRequest
  | InputRequest
  | LanguageRequest
  | LockRequest
  | OfferRequest
  | OpenRequest
  | PaidRequest
  | PastRequest
  | ProfileRequest
  | RankRequest
  | RecordRequest
  | ResumeRequest
  | ReviewRequest
  | SaveRequest
  | SayRequest
  | StartRequest
  | SummonRequest
  | SuspendRequest
  | TicketRequest
  | UnlockRequest
  | VerifyRequest
  | ViewRequest;

export type Result =
  | ""
  | "win"
  | "loss"
  | "draw"
  | "forfeit"
  | "first-win"
  | (string & {});

export interface ResumeRequest {
  op: "resume";
  game: string;
}

export interface ReviewPoint {
  step: number;
  chance: number;
  fault?: Fault;
  side?: Side;
  sentence?: string;
}

export interface ReviewRequest {
  op: "review";
  id?: string;
}

export interface ReviewView {
  percent: number;
  points?: ReviewPoint[];
}

export interface SaveRequest {
  op: "save";
}

export interface SayRequest {
  op: "say";
  messages: Message[];
}

export interface Seat {
  name: string;
  side?: Side;
  rating?: number;
  portrait?: string;
  speech?: string;
  occasion?: Occasion;
  clock?: ClockView;
}

export interface ServerDuelsRequest {
  op: "duels";
  request?: string;
  player?: string;
}

export interface ServerInviteRequest {
  op: "invite";
  request?: string;
  player?: string;
  game: string;
  options?: { [key: string]: string };
  stakes?: { [key: string]: { [key: string]: number } };
  opponent?: string;
  name?: string;
}

export interface ServerJoinRequest {
  op: "join";
  request?: string;
  player?: string;
  code: string;
  name?: string;
}

export interface ServerOpenRequest {
  op: "open";
  request?: string;
  player?: string;
  token?: string;
  language?: string;
  name?: string;
}

export interface ServerPayoutsRequest {
  op: "payouts";
  request?: string;
  player?: string;
  limit?: number;
  skip?: number;
}

export interface ServerRematchRequest {
  op: "rematch";
  request?: string;
  player?: string;
}

export interface ServerReply {
  protocol: number;
  error?: Refusal;
  events?: Event[];
  view?: View | null;
  status?: Status;
  save?: string;
  actions?: Action[];
  games?: GameInfo[];
  profile?: Profile;
  history?: PastGame[];
  record?: GameRecord;
  ticket?: Ticket;
  file?: ExportedFile;
  verdict?: Verdict;
  texts?: string[];
  request?: string;
  push?: boolean;
  token?: string;
  code?: string;
  duel?: Duel;
  duels?: Duel[];
  payouts?: UnpaidPayout[];
}

export type ServerRequest =
  | ServerDuelsRequest
  | ServerInviteRequest
  | ServerJoinRequest
  | ServerOpenRequest
  | ServerPayoutsRequest
  | ServerRematchRequest
  | ServerWatchRequest;

export interface ServerWatchRequest {
  op: "watch";
  request?: string;
  player?: string;
  code: string;
}

export interface Setup {
  tier: TierID;
  data?: unknown;
  nextMemory?: string;
  practice?: boolean;
  unrepeatable?: boolean;
  clock?: TimeControl;
  players?: { [key: string]: string };
  cast?: { [key: string]: string };
}

export interface SheetMove {
  text: string;
  step: number;
  current?: boolean;
  fault?: Fault;
  sentence?: string;
}

export type Side =
  | "white"
  | "black"
  | "onlooker"
  | (string & {});

export interface StartRequest {
  op: "start";
  game?: string;
  id?: string;
  tier?: TierID;
  options?: { [key: string]: string };
  stakes?: { [key: string]: { [key: string]: number } };
  rating?: number;
  seed?: string;
  assistance?: Assistance;
  practice?: boolean;
  ticket?: PartialTicket;
}

export interface Stats {
  played: number;
  won: number;
  lost: number;
  drawn: number;
  earned?: { [key: string]: number };
  counters?: { [key: string]: number };
  beaten?: TierID[];
  rating?: number;
  ratingDeviation?: number;
  ratingVolatility?: number;
  ratingProvisional?: boolean;
  ratingCourse?: number[];
  lastRated?: string;
}

export interface Status {
  playing: boolean;
  pending: number;
  notice?: string;
  rank: number;
  xp: number;
}

export interface Story {
  discovery: string;
  description: string;
  win: Ending;
  loss: Ending;
  draw: Ending;
  forfeit: Ending;
}

export interface Style {
  attack?: number;
  trades?: number;
  opening?: string;
}

export interface SummonRequest {
  op: "summon";
  game?: string;
}

export interface SuspendRequest {
  op: "suspend";
}

export type Tag =
  | "capture"
  | "check"
  | "blunder"
  | (string & {});

export interface Tally {
  moves: number;
  used?: Help;
  granted?: Help;
  place?: number;
  counters?: { [key: string]: number };
}

export interface Terms {
  win?: { [key: string]: number };
  draw?: { [key: string]: number };
  loss?: { [key: string]: number };
  forfeit?: { [key: string]: number };
  firstWin?: { [key: string]: number };
  prizes?: { [key: string]: number }[];
  practice?: boolean;
  rated?: boolean;
  opponent?: number;
  help?: Help;
}

export interface Ticket {
  id: string;
  game: string;
  version: string;
  tier: TierID;
  seed: string;
  options?: { [key: string]: string };
  memory?: string;
  assistance?: Assistance;
  practice?: boolean;
  stakes?: { [key: string]: { [key: string]: number } };
  rating?: number;
  date?: string;
  terms?: Terms;
}

export interface TicketRequest {
  op: "ticket";
  game?: string;
  id?: string;
  tier?: TierID;
  options?: { [key: string]: string };
  stakes?: { [key: string]: { [key: string]: number } };
  rating?: number;
  seed?: string;
  assistance?: Assistance;
  practice?: boolean;
}

export interface Tier {
  id: TierID;
  label: string;
  detail?: string;
  description?: string;
  win?: { [key: string]: number };
  draw?: { [key: string]: number };
  firstWin?: { [key: string]: number };
  prizes?: { [key: string]: number }[];
  requires?: string[];
  locked?: boolean;
  loss?: { [key: string]: number };
  help?: Help;
  achievement?: string;
  rating?: number;
  unrated?: boolean;
  adaptive?: boolean;
  portrait?: string;
  lines?: { [key: string]: string[] };
}

export type TierID =
  | "novice"
  | "apprentice"
  | "journeyman"
  | "master"
  | "adaptive"
  | (string & {});

export interface TierView {
  id: TierID;
  label: string;
  detail?: string;
  portrait?: string;
  reward: string;
  beaten?: boolean;
  locked?: boolean;
}

export interface TimeControl {
  base: number;
  increment: number;
  perMove?: boolean;
}

export type Tone =
  | ""
  | "good"
  | "bad"
  | "urgent"
  | (string & {});

export interface Trial {
  rating: number;
  result: Result;
}

export interface UnlockRequest {
  op: "unlock";
  game: string;
  tier?: TierID;
}

export interface UnpaidPayout {
  player: string;
  id: string;
  game: string;
  tier: TierID;
  result: Result;
  reward: { [key: string]: number };
  practice?: boolean;
  moves: number;
  used?: Help;
  granted?: Help;
  place?: number;
  counters?: { [key: string]: number };
}

export interface Verdict {
  outcome: Outcome;
  reward?: { [key: string]: number };
  practice?: boolean;
  firstWin?: { [key: string]: number };
  moves: number;
  used?: Help;
  granted?: Help;
  place?: number;
  counters?: { [key: string]: number };
}

export interface VerifyRequest {
  op: "verify";
  ticket: PartialTicket;
  record: PartialGameRecord;
}

export interface View {
  game?: string;
  title: string;
  icon?: string;
  accent?: Accent;
  list?: ListView;
  detail?: DetailView;
  play?: PlayView;
  notice?: string;
  noticeId?: string;
  controls: Prompt[];
  buttons?: Button[];
}

export interface ViewRequest {
  op: "view";
}

export interface Welcome {
  newcomer?: Entrance;
  beginner?: Entrance;
  player?: Entrance;
}
