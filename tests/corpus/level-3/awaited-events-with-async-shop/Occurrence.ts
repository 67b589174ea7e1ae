export interface Occurrence {
  readonly time: number;
  resolve(): Promise<Occurrence[]>;
}
