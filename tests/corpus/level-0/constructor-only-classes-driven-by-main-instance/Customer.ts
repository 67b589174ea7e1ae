export class Customer {
    id: number;
    arrivedAt: number;
    constructor(id: number, arrivedAt: number) {
        this.id = id;
        this.arrivedAt = arrivedAt;
    }
}
