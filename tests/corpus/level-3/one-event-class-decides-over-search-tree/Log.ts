export class Log {
	static step(time: number, id: number, what: string) {
		console.log(time.toFixed(3).padStart(6) + " " + id + " " + what);
	}
}
