/** Holds the place of your own work: Lab 2b starts from your solution to Lab 2a. */
class LabTwoB {
  /** Says how to bring that solution here. */
  public static main(): void {
    console.log('Start from your solution to Lab 2a. With PATH as its folder, run:');
    console.log('npm run carry -- PATH');
  }
}

LabTwoB.main();
