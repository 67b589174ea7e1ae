export class Customer { constructor(readonly id: number, readonly arrival: number) {} }
