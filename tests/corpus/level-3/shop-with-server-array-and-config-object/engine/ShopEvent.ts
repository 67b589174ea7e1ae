export class ShopEvent {
  private constructor(readonly time: number, readonly server: number | null) {}

  static arrival(time: number): ShopEvent {
    return new ShopEvent(time, null);
  }

  static done(time: number, server: number): ShopEvent {
    return new ShopEvent(time, server);
  }
}
