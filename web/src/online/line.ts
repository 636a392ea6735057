import { signal } from "@preact/signals";
import type { Notice, TableCall, TableEvent } from "../engine/generated";
import { apiUrl, backOffMs } from "./api";

export const protocol = 1;

/** After this much silence the line is pinged, and then it has `answerMs` to show life. */
const quietMs = 10_000;
const answerMs = 5000;
/** The patience when a player has come back to the page and is looking at a board that may be old. */
const urgentMs = 1000;

export interface Listener {
  /** Where to take up the table, and as whom. */
  greeting(): { after: number; token?: string };
  hear(message: TableEvent | Notice): void;
  /** Hears why a socket closed, before the next is opened. */
  lost(code: number, wasUp: boolean): void;
}

/** A WebSocket to a table that notices its own death and comes back. */
export class Line {
  /** Whether every event so far has been heard. */
  readonly up = signal(false);

  private socket?: WebSocket;
  /** The one thing to do next: ping, give up on the socket, or open another. */
  private timer?: number;
  private heard = 0;
  private failures = 0;

  constructor(
    private readonly table: string,
    private readonly listener: Listener,
    private readonly stopped: AbortSignal,
  ) {
    const options = { signal: stopped };
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), options);
    addEventListener("online", () => this.dial(), options);
    addEventListener("offline", () => this.probe(urgentMs), options);
    stopped.addEventListener("abort", () => this.hangUp());
  }

  /** Opens a new socket in place of the present one. */
  dial(): void {
    this.hangUp();
    if (this.stopped.aborted) return;
    const { after, token } = this.listener.greeting();
    const url = apiUrl(`tables/${this.table}/events?after=${after}`);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => this.send({ type: "hello", token, protocol });
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.lose(code);
    this.socket = socket;
    this.after(quietMs, () => this.lose());
  }

  /** Closes the socket until the page is next shown. */
  hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.up.value = false;
  }

  /** Sends a message that may be lost. */
  send(call: TableCall): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(call));
  }

  /** Asks for a sign of life. */
  probe(patienceMs = answerMs): void {
    if (!this.up.peek()) return;
    this.send({ type: "ping" });
    this.after(patienceMs, () => this.lose());
  }

  /** A phone stops the timers of a hidden page, and its socket may have died unnoticed. */
  private wake(): void {
    this.failures = 0;
    if (this.up.peek() && Date.now() - this.heard < quietMs) this.probe(urgentMs);
    else this.dial();
  }

  private hear(message: TableEvent | Notice): void {
    this.heard = Date.now();
    this.after(quietMs, () => (this.up.peek() ? this.probe() : this.lose()));
    this.listener.hear(message);
    if (message.type === "ready") this.up.value = true;
    // `ready` proves nothing, as a server that cannot check the token closes the socket after it.
    if (message.type === "welcome" || message.type === "pong") this.failures = 0;
  }

  private lose(code = 1006): void {
    const wasUp = this.up.peek();
    this.hangUp();
    this.after(backOffMs(this.failures++), () => this.dial());
    this.listener.lost(code, wasUp);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
