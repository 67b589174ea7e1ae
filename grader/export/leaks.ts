import { Case } from '../lab/cases';
import { Tree } from '../lab/output';
import { Sources, textOf } from '../submission/sources';
import { PRIVATE_CASES_FOLDER } from './bundles';

/** This many words in a row are no coincidence. */
const TELLING_RUN = 16;

interface Secrets {
  readonly reference: Sources;

  /** The reference of the lab before, which no starter may give away either. */
  readonly earlier: Sources | undefined;
  readonly starter: Sources;
  readonly provided: Readonly<Record<string, string>>;
  readonly cases: readonly Case[];
}

/** Says which files of a bundle hold a part of a solution, or a stray private case. */
export function findLeaks(
  bundle: Tree,
  { reference, earlier, starter, provided, cases }: Secrets,
): string[] {
  const runsIn = (sources: Sources): [string, string][] =>
    [...sources].flatMap(([file, source]) =>
      runsOf(textOf(source) ?? '').map((run): [string, string] => [run, file]),
    );
  const secrets = new Map(runsIn(reference));
  // A reference may keep some of the starter, such as its reading of input.
  runsIn(starter).forEach(([run]) => secrets.delete(run));
  runsIn(earlier ?? new Map()).forEach(([run, file]) => secrets.set(run, file));
  Object.values(provided)
    .flatMap(runsOf)
    .forEach((run) => secrets.delete(run));
  const privateInputs = new Map(
    cases.filter((each) => each.isPrivate).map((each) => [squeezed(each.input), each.name]),
  );

  return [...bundle]
    .filter(([name]) => !name.startsWith(`${PRIVATE_CASES_FOLDER}/`))
    .flatMap(([name, content]) => {
      const text = Buffer.from(content).toString();
      const source = runsOf(text)
        .map((run) => secrets.get(run))
        .find(Boolean);
      const privateCase = privateInputs.get(squeezed(text));
      return [
        ...(source === undefined ? [] : [`${name} holds a part of the reference's ${source}`]),
        ...(privateCase === undefined ? [] : [`${name} is the private case ${privateCase}`]),
      ];
    });
}

/** Words only, so that a copy is found however it is laid out. Comments survive compiling. */
function runsOf(text: string): string[] {
  const words = text.match(/\w+/g) ?? [];
  return words.slice(TELLING_RUN - 1).map((_, i) => words.slice(i, i + TELLING_RUN).join(' '));
}

function squeezed(text: string): string {
  return text.trim().split(/\s+/).join(' ');
}
