import { Shop, ShopEvent } from "./types";

export function addEvent(shop: Shop, e: ShopEvent): void {
  shop.events.push(e);
  shop.events.sort((a, b) => a.at - b.at);
}

export function takeEvent(shop: Shop): ShopEvent | undefined {
  return shop.events.shift();
}
