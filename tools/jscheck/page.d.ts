// What the checked scripts use from the unchecked ones, with which they share one scope.

/** The events that the checked scripts send. internal/platform/browser_js.go reads them. */
type GameEvent =
  | { kind: "retreat" | "stored" }
  | { kind: "revisit" | "visit" | "open"; text: string }
  | { kind: "fill"; id: string | undefined; text: string }
  | { kind: "scroll"; x: number; y: number };

declare function send(event: GameEvent): void;
declare function notice(text: string): void;

interface Document {
  /** Chromium unloaded this tab to save memory. */
  readonly wasDiscarded?: boolean;
}
