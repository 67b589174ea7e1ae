import path from 'node:path';
import { parseJson } from './files';
import { CASES_FOLDER, KIT_LAB, LAB_FILE } from './kit';

/** Brings the contents of an older lab.json up to the present format. */
export function migrate(settings: any): unknown {
  if (settings?.version !== 1) {
    return settings;
  }
  // Version 1 had one rubric, built in, which is now that of the lab that comes with the kit.
  const { design } = parseJson(path.join(KIT_LAB, LAB_FILE)) as any;
  const levels = design.levels.slice(0, settings.points?.design?.length ?? 0);
  // Only that lab's problem had a generator. Another keeps its own cases as probes.
  const probes = settings.caseGenerator && path.join(KIT_LAB, CASES_FOLDER);
  const hasEvents = probes !== undefined || levels.length === design.levels.length;
  return { ...settings, version: 2, design: { ...(hasEvents && design), levels, probes } };
}
