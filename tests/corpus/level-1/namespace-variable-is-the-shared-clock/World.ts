export namespace World {
  export const SERVICE_TIME = 1;
  export let now = 0;
}
