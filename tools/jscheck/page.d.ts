// What the checked scripts use from the unchecked ones, with which they share one scope.

/** The events that the checked scripts send. internal/platform/browser_js.go reads them. */
type GameEvent =
  | { kind: "retreat" | "stored" | "display" }
  | { kind: "revisit" | "visit" | "open"; text: string }
  | { kind: "open"; file: string; bytes: Uint8Array }
  | { kind: "fill"; id: string | undefined; text: string; pasted?: string }
  | { kind: "scroll"; x: number; y: number };

declare function send(event: GameEvent): void;

declare const controls: HTMLElement;

declare function copy(text: string): Promise<void>;

declare function copyBySelection(text: string): boolean;

declare function fail(kind: "file" | "cut" | "old" | "graphics" | "stopped", detail?: string): void;

declare function hasWebGL2(): boolean;

/** Turns the gunzipped game into WebAssembly. internal/dev/site/unpacker.go writes it, to suit the packing. */
declare function unpackGame(packed: ReadableStream<Uint8Array<ArrayBuffer>>): ReadableStream<Uint8Array<ArrayBuffer>>;

/** npm's xz-decompress, which only a tightly packed site has. */
declare const xzDecompress: { XzReadableStream: new (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array> };

/** Go's loader, from its wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the page can have the game tell. internal/platform/browser_notices_js.go puts it into words. */
type News =
  | "copied" | "not-copied" | "saved" | "saved-to-print" | "unreadable" | "no-picker"
  | "no-single" | "no-downloads" | "no-full-screen" | "frame-forgets" | "file-forgets" | "tab-forgets";

declare function notice(news: News, file?: string): void;

/** What the scripts say without the game's help. internal/dev/site/words.go writes it. */
interface PageWords {
  name: string;
  description: string;
  loading: string;
  progress: string;
  retry: string;
  log: string;
}

/** The game's languages by their tags. English has no file. */
declare const siteLanguages: Record<string, { file?: string; rightToLeft?: boolean; words: PageWords }>;

interface Document {
  /** Chromium unloaded this tab to save memory. */
  readonly wasDiscarded?: boolean;
}
