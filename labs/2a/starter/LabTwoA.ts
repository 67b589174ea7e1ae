/** Holds the place of your own work: Lab 2a starts from your solution to Lab 1b. */
class LabTwoA {
  /** Says how to bring that solution here. */
  public static main(): void {
    console.log('Start from your solution to Lab 1b. With PATH as its folder, run:');
    console.log('npm run carry -- PATH');
  }
}

LabTwoA.main();
