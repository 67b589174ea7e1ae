import path from 'node:path';
import { parseJson } from './files';
import { CASES_FOLDER, KIT_LAB, LAB_FILE } from './kit';

/** Brings the contents of an older lab.json up to the present format. */
export function migrate(settings: any): unknown {
  if (settings?.version !== 1) {
    return settings;
  }
  // Version 1 had one rubric and one generator, built in. They are now those of the kit's own lab.
  const kit = parseJson(path.join(KIT_LAB, LAB_FILE)) as any;
  const { caseGenerator, ...kept } = settings;
  const levels = kit.design.levels.slice(0, settings.points?.design?.length ?? 0);
  const fromKit = (file: string): string | undefined => caseGenerator && path.join(KIT_LAB, file);
  const hasEvents = caseGenerator !== undefined || levels.length === kit.design.levels.length;
  return {
    ...kept,
    version: 2,
    generator: kit.generator && fromKit(kit.generator),
    fairness: kit.fairness && fromKit(kit.fairness),
    design: { ...(hasEvents && kit.design), levels, probes: fromKit(CASES_FOLDER) },
  };
}
