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
}

interface Frame {
  html: string;
  scene: number;
  news: string[];
  name: string;
  is_home: boolean;
  bookmark: string;
  copied: string;
}

/** Why nothing can be saved, if anything stops it. */
type Trouble = "" | "full" | "blocked" | "insecure";

/** How sharing a text went, by the names of pegwise.flow.clipboard.Delivery. */
interface Shared {
  text: string;
  delivery: "SHARED" | "COPIED" | "FAILED";
}

type ToGame =
  | { start: { site: string; link: string; bookmark: string; trouble: Trouble } }
  | { gesture: Gesture }
  | { link: string }
  | { file: File }
  | { shared: Shared };

/** Each message to the game gets one frame with `is_reply`; other frames come by themselves. */
type FromGame =
  | { frame: Frame; is_reply: boolean; has_saved: boolean }
  | { download: File }
  | { stopped: "failed" | "crashed" };

// The builder gives these to the service worker.
declare const VERSION: string;
declare const FILES: string[];
