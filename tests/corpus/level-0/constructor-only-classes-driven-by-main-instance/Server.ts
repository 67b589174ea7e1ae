import { Customer } from "./Customer";

export class Server {
    serving?: Customer;
    waiting?: Customer;
}
