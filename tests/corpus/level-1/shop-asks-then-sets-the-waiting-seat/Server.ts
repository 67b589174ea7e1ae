import { Customer } from "./Customer";

export class Server {
    private current: Customer | null = null;
    private waiting: Customer | null = null;

    public getCurrent(): Customer | null { return this.current; }
    public setCurrent(c: Customer | null): void { this.current = c; }
    public getWaiting(): Customer | null { return this.waiting; }
    public setWaiting(c: Customer | null): void { this.waiting = c; }

    public tryServe(c: Customer): boolean {
        if (this.current == null) {
            this.current = c;
            return true;
        }
        return false;
    }
}
