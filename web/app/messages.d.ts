// What passes between the page and the game's worker. Gesture and Frame are defined in pegwise.ui.web.

interface Gesture {
  kind: "tap" | "click" | "right-click" | "drag" | "key" | "paste" | "focus" | "input" | "back";
  spot?: string;
  target?: string;
  text?: string;
  code?: string;
  shift?: boolean;
  again?: boolean;
  scene?: number;
  outline?: string;
}

interface Frame {
  html: string;
  scene: number;
  news: string[];
  name: string;
  is_home: boolean;
  bookmark: string;
  copied: string;
  outline: string;
  turn: string;
  look: string;
  chosen_look: string;
  pegs: string;
  has_sound: boolean;
  language: string;
  chosen_language: string;
  /** Only in a preview, and only if the page may mark its game. */
  early?: EarlyGame | null;
}

/** Frames to show before the game has started, as pegwise.browser.previews gives them. */
interface Previews {
  frames: Record<string, Frame | undefined>;
  known: string[];
  daily_board: string;
}

/** As pegwise.app.screens.play.early_game defines it. */
interface EarlyGame {
  board: string;
  secret: string;
  match_id: string;
  played: number;
  statuses: string[];
  final_status: string;
  explains_marks: boolean;
  crosses_out: boolean;
  next_turn: string | null;
}

/** As pegwise.app.screens.play.journal defines it, with the route of the preview that it is drawn on. */
interface JournalEntry {
  route: string;
  board: string;
  secret: string;
  link: string;
  match_id: string;
  day: string;
  played: number;
  guesses: string[];
}

/** A preview to show, and the game that the page can mark on it, if there is one. */
interface Opening {
  frame: Frame;
  entry?: JournalEntry;
}

interface Rules {
  name: string;
  holes: number;
  symbols: string;
  guess_limit: number;
  repeats: boolean;
  guess_repeats: boolean;
  leading_zero: boolean;
}

interface NamedBoard {
  rules: Rules;
  challenges: { A: number[]; B: number[]; size: number; offset: number; unscrambler: number };
}

/** All that the page needs in one language, as web/builder/archives.py writes it. */
interface Language {
  code: string;
  words: Record<"status" | "loading" | "starting" | "too_old", string>;
  dialogs: string;
  /** The previews for a new player. */
  previews: Previews;
  /** By kind, and then by board. */
  templates: Record<string, Record<string, unknown>>;
}

/** The pieces of HTML from which the page draws a guess on one named board. */
interface BoardTemplates {
  /** A played row, the row being entered, and the rows still to come, each by its first row's place. */
  rows: string[];
  drafts: string[];
  unplayed: string[];
  /** By their counts, as in "1,2". */
  marks: Record<string, { marks: string; words: string; bubble: string; wide_bubble: string }>;
  /** A played peg, and a crossed-out button of the palette, each by its symbol. */
  pegs: Record<string, string>;
  crossed_out: Record<string, string>;
  code: string;
  messages: Record<string, string>;
  endings: { won: string; lost: string };
  /** For today, and for an earlier day. */
  daily_headings: string[];
  /** Plain text on a challenge's sender, by their score, and then by whether they had hints. */
  greetings: { named: string[][]; unnamed: string[][] };
}

/** Why nothing can be saved, if anything stops it. */
type Trouble = "" | "full" | "blocked" | "insecure";

/** How sharing went: of a text, by the names of pegwise.app.view.controls.Delivery, or of an exported file. */
type ShareReport =
  | { shared: { text: string; delivery: "SHARED" | "COPIED" | "FAILED" } }
  | { exported: { name: string; was_shared: boolean } };

interface Start {
  site: string;
  link: string;
  bookmark: string;
  journal: JournalEntry[];
  trouble: Trouble;
  ios: "" | "browser" | "home screen";
  /** The page was started again because storage failed. */
  had_lost_storage: boolean;
  /** The language that the page has begun in, and the one to use if the settings name none. */
  language: string;
  browsers_language: string;
}

/** Why the game stopped. Each reason is the id of a dialog. */
type Stop = "failed" | "crashed" | "lost" | "elsewhere";

type ToGame =
  | { start: Start }
  | { gesture: Gesture }
  | { entry: JournalEntry }
  | { link: string }
  | { file: File }
  | ShareReport;

/** A pickled request, and the language that it is to be answered in. */
type ToCoach = { request: Uint8Array; language: string };

/** Each message to the game gets one frame with `is_reply`; other frames come by themselves. */
type FromGame =
  | {
      frame: Frame;
      is_reply: boolean;
      has_saved: boolean;
      has_unsaved: boolean;
      is_saved: boolean;
      is_previewed: boolean;
    }
  | { export: File }
  | { progress: number }
  | { previews: Previews }
  | { stopped: Stop };

/** first.js begins this download. */
declare var firstLanguage: Promise<Language>;

// The builder gives these their values.
declare const VERSION: string;
/** The files that the service worker caches: those for everyone under "en", and each other language's own. */
declare const FILES: Record<string, string[]>;
declare const BOARDS: Record<string, NamedBoard>;
declare const LANGUAGES: string[];
/** The text of the index that build_catalogues.py writes. */
declare const LANGUAGE_INDEX: string;
/** PEGWISE_LANGUAGE as it was for the build, or "". */
declare const FIXED_LANGUAGE: string;
/** The unpacked size of Python and the game, which the progress bar counts up to. */
declare const BYTES_BEFORE_PLAY: number;
declare const PYODIDE_INFO: import("pyodide").LockfileInfo;
declare const OLDEST_BROWSERS: Record<string, string>;
