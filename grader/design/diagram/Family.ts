import { ClassInfo, Site } from '../record/sites';
import { Frame, Run } from '../record/steps';

/** A class, or `VARIABLES`, which stands for the variables outside every class. */
export type Party = ClassInfo;

export const VARIABLES: Party = { name: 'outside the classes', file: '', line: 0 };

/** A program's classes, and which extends which. */
export class Family {
  /** It also stands for the code at the top of each file, and for functions that it calls. */
  public readonly main: ClassInfo;
  public readonly classes: readonly ClassInfo[];
  private readonly lineages = new Map<ClassInfo, readonly ClassInfo[]>();

  public constructor(run: Run, sites: readonly Site[], mainClass: string) {
    const declared = sites.flatMap(({ declares }) => declares ?? []);
    this.main = declared.find(({ name }) => name === mainClass) ?? {
      name: mainClass,
      file: '',
      line: 0,
    };
    this.classes = [...new Set([this.main, ...declared])];
    for (const { site, value } of run.steps) {
      if (site.declares !== null) {
        this.lineages.set(site.declares, value.classes);
      }
    }
  }

  public ownerOf({ owner }: Frame): ClassInfo {
    return owner ?? this.main;
  }

  public baseOf(derived: ClassInfo): ClassInfo | undefined {
    return this.lineageOf(derived)[1];
  }

  /** The nearest class that all of these are or extend. */
  public commonTo(classes: readonly ClassInfo[]): ClassInfo | undefined {
    return this.lineageOf(classes[0]).find((base) =>
      classes.every((each) => this.lineageOf(each).includes(base)),
    );
  }

  private lineageOf(derived: ClassInfo): readonly ClassInfo[] {
    return this.lineages.get(derived) ?? [derived];
  }
}
