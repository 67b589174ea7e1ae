export class Customer {
	private static created = 0;
	private id: number;
	private time: number;

	private constructor(id: number, time: number) {
		this.id = id;
		this.time = time;
	}

	static create(time: number): Customer {
		Customer.created++;
		return new Customer(Customer.created, time);
	}

	getId() { return this.id; }
	getTime() { return this.time; }
}
