// `escape-bfs check` builds and starts what a judge would. Scripts stand in for other systems' tools.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { solve } from "../../cli/api.js";
import { compile } from "../../cli/check/build/compile.js";
import { withLocalStandardInput } from "../../cli/check/build/scripts.js";
import { Check } from "../../pkg/escape_bfs_internal.js";
import { checkFile, cpp, expect, needs, PATIENT, read, save } from "./checking.js";
import { escapeBfs, fromRoot, run, scratch } from "./support.js";

const RUNNABLE = 0o755;
const RUN_ONCE = [process.execPath, fromRoot("tests/node/run-once.js")];
const standsInFor = (command) => ({
  skip: process.platform === "win32" ? "stand-ins are shell scripts" : needs(command).skip,
});
const checkWith = (variables, path) => escapeBfs(["check", "fire", path, ...PATIENT], "", variables);
const pathOf = (command) => run(["sh", "-c", 'command -v "$0"', command]).stdout.trim();
const rightCpp = read("www/code/fire/main.cpp");
const rightJava = read("www/code/fire/Main.java");

/** Builds and starts a program as `check` does, and gives it the fixed cases alone. */
function expectRight(program, variables) {
  const input = Check.diagnosticInput("fire");
  const { stdout, stderr } = run([...RUN_ONCE, program], input, variables);
  assert.equal(stdout.replaceAll("\r", ""), solve(input), stderr);
}

function edited(text, from, to) {
  assert.match(text, from);
  return text.replace(from, to);
}

test("C++ may keep large arrays inside main", needs("g++"), () => {
  const array = "$&\n  volatile char room[100 << 20];\n  room[0] = room[sizeof room - 1] = 0;";
  expectRight(save("stack.cpp", edited(rightCpp, /int main\(\) \{/, array)));
});

test("C++ is built in whichever standard it needs", needs("g++"), () => {
  expectRight(save("new.cpp", `${rightCpp}\nconsteval int one() { return 1; }`));
  expectRight(save("old.cpp", `${rightCpp}\nint concept, byte;\nint two() { return byte; }`));
  expectRight(save("gets.cpp", `#include <cstdio>\n${rightCpp}\nvoid read(char *line) { gets(line); }`));
  const broken = checkFile(save("typo.cpp", "consteval int one() { return 1; }\nint main() { retrun 0; }"));
  expect(broken, 2, /Compile error.*retrun/s);
  assert.doesNotMatch(broken.stderr, /consteval/);
});

test("CXX chooses the compiler, which need not have <bits/stdc++.h>", standsInFor("g++"), () => {
  // The stand-in finds that header only where the command supplies it.
  const script = `#!/bin/sh
for word; do
  [ "$last" = -idirafter ] && supplied=$word
  last=$word
done
cp -R "$supplied" "$supplied.$$" && exec g++ -DSTAND_IN -I "$supplied.$$" "$@"`;
  const body = rightCpp.replace(/^#include.*$/gm, "");
  const guard = "#if !defined(STAND_IN)\n#error the wrong compiler\n#endif";
  const source = save("bits.cpp", `#include <bits/stdc++.h>\n${guard}\n${body}`);
  expectRight(source, { CXX: save("apple g++", script, RUNNABLE) });
});

test("Java's main class is found among anonymous and helper classes", needs("javac"), () => {
  const anonymous = '$&\n new Thread(null, new Runnable() { public void run() {} }, "main");';
  const helper = "class Helper { int main; }";
  const source = edited(rightJava, /void main\([^{]*\{/, anonymous);
  expectRight(save("Anonymous.java", `${source}\n${helper}`));
});

test("Java is told that it is on a judge", needs("javac"), () => {
  const guard = '$&\n if (System.getProperty("ONLINE_JUDGE") == null) return;';
  expectRight(save("Judged.java", edited(rightJava, /void main\([^{]*\{/, guard)));
});

test("a compiler that hangs is stopped", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const compiling = compile([process.execPath, "-e", "setTimeout(() => {}, 600_000)"]);
  for (let second = 0; second < 120; second++) {
    t.mock.timers.tick(1000);
  }
  await assert.rejects(compiling, /was stopped, because it had not finished/);
});

test("Java is built and run as JDK 8 needs", standsInFor("javac"), () => {
  mkdirSync(join(scratch, "jdk8"));
  const javac = `for word; do [ "$last" = -d ] && ! [ -d "$word" ] && exit 2; last=$word; done`;
  const java = `case "$* $JAVA_TOOL_OPTIONS" in *RAMPercentage*) exit 1;; esac`;
  for (const [name, refusal] of Object.entries({ javac, java })) {
    save(`jdk8/${name}`, `#!/bin/sh\n${refusal}\nexec "$REAL_${name}" "$@"`, RUNNABLE);
  }
  const PATH = join(scratch, "jdk8") + delimiter + process.env.PATH;
  const variables = { PATH, REAL_javac: pathOf("javac"), REAL_java: pathOf("java") };
  expectRight(save("Main.java", rightJava), variables);
});

test("Python is found under the name py, past a python that does not run", standsInFor("python3"), () => {
  mkdirSync(join(scratch, "windows"));
  save("windows/python", "#!/bin/sh\nexit 49", RUNNABLE);
  const PATH = join(scratch, "windows");
  const source = fromRoot("www/code/fire/main.py");
  expect(checkWith({ PATH }, source), 2, /Python 3 is needed/);
  symlinkSync(run(["python3", "-c", "import sys; print(sys.executable)"]).stdout.trim(), join(PATH, "py"));
  expectRight(source, { PATH });
});

test("JavaScript that opens /dev/stdin reads standard input on Windows too", () => {
  for (const path of ['"/dev/stdin"', "'dev/stdin'", "`./dev/stdin`"]) {
    for (const platform of new Set(["win32", process.platform])) {
      const text = withLocalStandardInput(
        `console.log(require("fs").readFileSync(${path}).length)`,
        platform,
      );
      assert.equal(text.includes("stdin"), platform !== "win32");
      assert.equal(run([...RUN_ONCE, process.execPath, "-e", text], "12345").stdout, "5\n");
    }
  }
  const lost = [process.execPath, "-e", 'require("fs").readFileSync("C:/dev/stdin")'];
  expect(escapeBfs(["check", "fire", "--", ...lost]), 2, /That path for standard input does not exist here/);
});

test("source that the command cannot build is told to be built, whatever its run bit", () => {
  const advice = /Build the program yourself, and pass the command/;
  expect(checkFile(save("sol.kt", "fun main() {}")), 2, advice, /kotlinc/);
  expect(checkFile(save("sol.rs", "#![allow(unused)]\nfn main() {}", RUNNABLE)), 2, advice, /rustc/);
  expect(checkFile(save("sol.swift", "print(1)")), 2, advice, /swiftc/);
  if (process.platform !== "win32") {
    expect(checkFile(save("sol.hs", "main = print 1")), 2, advice);
  }
});

test("Java is built under any class and package name", needs("javac"), () => {
  const source = rightJava.replace("class Main", "class Boj5427_불");
  expectRight(save("my solution.java", `package week3.bfs;\n${source}`));
});

test("a program that reads its own file is told so", needs("python3"), () => {
  const own = JSON.stringify(save("input.txt", "1\n1 1\n@\n"));
  const reading = (name, path) =>
    save(name, `import sys\nsys.stdin = open(${path})\n${read("www/code/fire/main.py")}`);
  expect(checkFile(reading("own.py", own)), 2, /prints the same whatever it is given/);
  expect(checkFile(save("silent.py", "")), 2, /prints nothing/);
  expect(checkFile(reading("lost.py", "'no-such.txt'")), 2, /FileNotFoundError.*whatever it is given/);
});

test("what keeps a program from starting is named", () => {
  expect(checkFile(save("broken.js", "let = = 1")), 2, /Compile error.*SyntaxError/s);
  expect(checkFile(join(scratch, "none.cpp")), 2, /There is no file/);
  if (process.platform !== "win32") {
    expect(checkFile(save("plain", "#!/bin/sh\n")), 2, /chmod \+x/);
  }
  const withoutPath = escapeBfs(["check", "fire", cpp("right")], "", { PATH: scratch });
  expect(withoutPath, 2, /g\+\+ is needed for this file/);
});

test("a quoted command is not given to a shell", () => {
  const witness = join(scratch, "witness");
  expect(escapeBfs(["check", "fire", "--", `touch ${witness}`]), 2, /without quotes/);
  expect(escapeBfs(["check", "fire", "--", "echo", `$(touch ${witness})`]), 2, /prints the same/);
  assert.ok(!existsSync(witness));
});
