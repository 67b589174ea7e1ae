export class Visitor {
  public constructor(public readonly since: number) {}
}
