/** Anything that events can come out of. Infinity = nothing coming. */
export interface EventSource {
  nextTime(): number;
  fire(): void;
}
