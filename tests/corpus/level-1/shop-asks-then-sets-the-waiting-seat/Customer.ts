export class Customer {
    private static count = 0;
    private id: number;
    private arrivalTime: number;

    constructor(arrivalTime: number) {
        this.id = ++Customer.count;
        this.arrivalTime = arrivalTime;
    }
    public getId(): number { return this.id; }
    public getArrivalTime(): number { return this.arrivalTime; }
}
