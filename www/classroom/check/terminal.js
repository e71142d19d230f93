// A terminal shows prompts and the typed input among a program's output, and learners copy them all together.

const NOT_PRINTED = [
  // Prompts, such as `kim@pc:~$`, `(base) kim@mac bfs %` and `[kim@pc bfs]$`.
  /^(\(\w+\) )?\[?[\w.-]*\w@\w.*[$%#]( |$)/,
  /^[$%❯➜]( |$)/,
  // Those of PowerShell and cmd.
  /^(PS )?[A-Z]:\\.*>/,
  // What an editor adds after a run that went well.
  /^Process finished with exit code 0$/,
];

/**
 * With no line break after the last answer, bash writes its prompt straight after it, and zsh writes `%`.
 * A user's name does not start with a digit, so the answer can be told from it.
 */
const ANSWER_BEFORE_PROMPT =
  /^(-?\d+|IMPOSSIBLE)(%$|(\(\w+\) )?\[?[a-z_][\w.-]*@\w.*[$%#]( |$)|(PS )?[A-Z]:\\.*>)/;

/** @param {string} text */
function linesIn(text) {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter((line) => line !== "");
}

/**
 * Answers may stand between the input's lines. Unless the whole input is there, none of it is dropped.
 * @type {(lines: string[], typed: string[]) => string[]}
 */
function withoutEcho(lines, typed) {
  const printed = [];
  let echoed = 0;
  for (const line of lines) {
    if (line === typed[echoed]) {
      echoed++;
    } else {
      printed.push(line);
    }
  }
  return echoed === typed.length ? printed : lines;
}

/**
 * The lines of `pasted` that the program printed when it was given `input`.
 * @type {(pasted: string, input: string) => string[]}
 */
export function printedLines(pasted, input) {
  const lines = linesIn(pasted)
    .map((line) => ANSWER_BEFORE_PROMPT.exec(line)?.[1] ?? line)
    .filter((line) => !NOT_PRINTED.some((pattern) => pattern.test(line)));
  const printed = withoutEcho(lines, linesIn(input));
  // The program itself may have printed the input, and nothing else.
  return printed.length > 0 ? printed : lines;
}
