import { addEvent } from "./events";
import { Customer, Shop } from "./types";

export function newShop(): Shop {
  return { events: [], server: {}, lastId: 0, wait: 0, served: 0, lost: 0 };
}

function serve(shop: Shop, c: Customer, now: number): void {
  shop.server.serving = c;
  shop.served += 1;
  shop.wait += now - c.arrivedAt;
  addEvent(shop, { at: now + 1, kind: "done" });
}

export function onArrive(shop: Shop, now: number): void {
  const c = { id: ++shop.lastId, arrivedAt: now };
  if (!shop.server.serving) serve(shop, c, now);
  else if (!shop.server.waiting) shop.server.waiting = c;
  else shop.lost += 1;
}

export function onDone(shop: Shop, now: number): void {
  const next = shop.server.waiting;
  shop.server.serving = undefined;
  shop.server.waiting = undefined;
  if (next) serve(shop, next, now);
}

export function summary(shop: Shop): string {
  const avg = shop.served ? shop.wait / shop.served : 0;
  return [avg.toFixed(3), shop.served, shop.lost].join(" ");
}
