export class Stats {
    private static totalWaitingTime = 0;
    private static totalNumOfServedCustomer = 0;
    private static totalNumOfLostCustomer = 0;

    static customerServed(wait: number) {
        Stats.totalNumOfServedCustomer++;
        Stats.totalWaitingTime += wait;
    }

    static customerLost() {
        Stats.totalNumOfLostCustomer++;
    }

    static print() {
        let avg = 0;
        if (Stats.totalNumOfServedCustomer > 0) {
            avg = Stats.totalWaitingTime / Stats.totalNumOfServedCustomer;
        }
        console.log(avg.toFixed(3) + " " + Stats.totalNumOfServedCustomer + " " + Stats.totalNumOfLostCustomer);
    }
}
