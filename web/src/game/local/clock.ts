import { signal } from "@preact/signals";

/** A stroke clock that can be held, as when the tab is hidden. */
export class Clock {
  readonly deadline = signal<number>();
  private leftMs = 0;
  private timer?: number;

  constructor(private readonly ranOut: () => void) {}

  /** Stops the clock and gives it so many seconds; with 0 it does not run. */
  wind(seconds: number): void {
    this.hold();
    this.leftMs = seconds * 1000;
  }

  run(): void {
    if (this.leftMs <= 0 || this.deadline.peek() !== undefined) return;
    this.deadline.value = Date.now() + this.leftMs;
    this.timer = setTimeout(this.ranOut, this.leftMs);
  }

  hold(): void {
    const deadline = this.deadline.peek();
    if (deadline === undefined) return;
    clearTimeout(this.timer);
    this.leftMs = Math.max(1, deadline - Date.now());
    this.deadline.value = undefined;
  }
}
