import * as fs from "fs";

// works like the Java one
export class Scanner {
    private tokens: string[];
    private pos = 0;

    constructor(source: string | number) {
        this.tokens = fs.readFileSync(source, "utf8").split(/\s+/).filter(t => t.length > 0);
    }

    hasNextDouble(): boolean {
        return this.pos < this.tokens.length && !isNaN(Number(this.tokens[this.pos]));
    }

    nextDouble(): number {
        return Number(this.tokens[this.pos++]);
    }
}
