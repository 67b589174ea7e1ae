export class ShopEvent { constructor(public readonly time: number, public readonly isArrival: boolean) {} }
