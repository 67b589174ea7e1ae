import ts from 'typescript';

const TOP_LEVEL_AWAIT =
  "'await' works only inside an async function here. Remove this 'await' and call main() " +
  'plainly, or move the code into an async method such as main.';

/** By the compiler's code, where its own words would send a student to change its options. */
const REPLACED: Readonly<Record<number, string>> = {
  1343: "There is no import.meta here. Use __filename, __dirname or 'require.main === module'.",
  1375: TOP_LEVEL_AWAIT,
  1378: TOP_LEVEL_AWAIT,
  1431: TOP_LEVEL_AWAIT,
  1432: TOP_LEVEL_AWAIT,
};

const MODULE_NOT_FOUND = [2307, 2882];

/** A sentence that suggests another option, another library of types or another package. */
const SUGGESTS_SETUP =
  /(?<=[.?] )(Do you need to (change|install)|Try (changing|`npm)|Consider using '--).*/;

/** A compile error's message, with only such advice as works under the lab's fixed options. */
export function describeError({ code, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ').replace(/ +/g, ' ');
  const ownModules = " Import only Node's built-ins and your own files, as in './Server'.";
  return (
    REPLACED[code] ??
    message.replace(
      SUGGESTS_SETUP,
      "The lab's compiler settings are fixed, so write this another way.",
    ) + (MODULE_NOT_FOUND.includes(code) ? ownModules : '')
  );
}
