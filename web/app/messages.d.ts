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
  look: string;
  chosen_look: string;
  pegs: string;
  has_sound: boolean;
}

/** Frames to show before the game has started, as pegwise.browser.Session.previews gives them. */
type Previews = Record<string, Frame | string | undefined>;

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
  trouble: Trouble;
  ios: "" | "browser" | "home screen";
  /** The page was started again because storage failed. */
  had_lost_storage: boolean;
}

/** Why the game stopped. Each reason is the id of a dialog in index.html. */
type Stop = "failed" | "crashed" | "lost" | "elsewhere";

type ToGame = { start: Start } | { gesture: Gesture } | { link: string } | { file: File } | ShareReport;

/** Each message to the game gets one frame with `is_reply`; other frames come by themselves. */
type FromGame =
  | { frame: Frame; is_reply: boolean; has_saved: boolean; has_unsaved: boolean }
  | { export: File }
  | { progress: number }
  | { previews: Previews }
  | { stopped: Stop };

// The builder gives these their values.
declare const VERSION: string;
/** The files that the service worker caches. */
declare const FILES: string[];
/** The previews for a new player. */
declare const PREVIEWS: Previews;
/** The unpacked size of Python and the game, which the progress bar counts up to. */
declare const BYTES_BEFORE_PLAY: number;
declare const PYODIDE_INFO: import("pyodide").LockfileInfo;
declare const OLDEST_BROWSERS: Record<string, string>;
