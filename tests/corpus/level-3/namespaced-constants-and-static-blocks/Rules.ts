export namespace Rules.Service {
  export const DURATION = 1;
  export const SEATS = 1;
}
