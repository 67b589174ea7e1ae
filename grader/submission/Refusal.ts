/** An upload that is damaged, unsafe or past a limit. It concerns one submission only. */
export class Refusal extends Error {}
