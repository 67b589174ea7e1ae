import { readFileSync } from "fs";
import { Day } from "./Day";
import { Spot } from "./Spot";
import { Customer } from "./Customer";
import { Survey } from "./Survey";

class LabOneA {
  static main(args: string[]): void {
    const day = new Day();
    const counter = new Spot<Customer>();
    const sofa = new Spot<Customer>();
    const people: Customer[] = [];
    for (const w of readFileSync(args[0] ?? 0, "utf8").match(/\S+/g) ?? []) {
      people.push(new Customer(parseFloat(w), day, counter, sofa));
    }
    day.pass();
    console.log("" + new Survey(people));
  }
}

LabOneA.main(process.argv.slice(2));
