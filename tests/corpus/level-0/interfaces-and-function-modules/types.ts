export interface ShopEvent {
  at: number;
  kind: "arrive" | "done";
}

export interface Customer {
  id: number;
  arrivedAt: number;
}

export interface Server {
  serving?: Customer;
  waiting?: Customer;
}

export interface Shop {
  events: ShopEvent[];
  server: Server;
  lastId: number;
  wait: number;
  served: number;
  lost: number;
}
