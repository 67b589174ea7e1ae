/** Holds the place of your own work: Lab 1b starts from your solution to Lab 1a. */
class LabOneB {
  /** Says how to bring that solution here. */
  public static main(): void {
    console.log('Start from your solution to Lab 1a. With PATH as its folder, run:');
    console.log('npm run carry -- PATH');
  }
}

LabOneB.main();
