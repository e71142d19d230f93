// Reading lesson files, as docs/lessons.md describes them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Lexer } from "marked";
import "../../cli/api.js";
import { hasShared, NO_SHARED } from "../shared.js";
import { fromPage } from "./page-modules.js";
import { fromRoot } from "./support.js";

const { adviceFor } = await fromPage("classroom/lesson/file/advice.js");
const { plainText } = await fromPage("classroom/lesson/file/content.js");
const { faultsOf } = await fromPage("classroom/lesson/file/faults.js");
const { isLesson } = await fromPage("classroom/lesson/file/front-matter.js");
const { readLesson } = await fromPage("classroom/lesson/file/read.js");
const { rangeBeforeAnswer, rangeOfHomework } = await fromPage("classroom/lesson/slides.js");
const { counterpartOf } = await fromPage("classroom/lesson/versions.js");

const ROWS = "####\n.@.*\n####";
const fenced = (text, language = "") => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const MAP = fenced(ROWS);
const QUIZ = "How long?\n\n- [ ] 1\n- [x] 2\n";

/** The body starts on line 4, if there are no more fields. */
const lessonOf = (body, fields = "") => `---\nescape-bfs-lesson: 1\n${fields}---\n${body}`;
const slidesOf = (body) => readLesson(lessonOf(body)).slides;
const slideOf = (body) => slidesOf(`## A\n${body}`)[0];
const named = (remarks) => remarks.map(({ kind, line }) => `${kind.replace("lesson-", "")} ${line}`);
const noticesIn = (text) => named(readLesson(text).notices);

function faultsIn(text) {
  try {
    readLesson(text);
    return [];
  } catch (error) {
    return named(faultsOf(error));
  }
}

function markup(content) {
  const write = (node) =>
    typeof node === "string" ? node : `${node.tag}(${node.props?.href ?? ""}${markup(node.children)})`;
  return content.map(write).join("");
}

/** All that a student sees of a slide before answering. */
function onShow({ title, body, question, explanation }) {
  const rest = question ? [...question.content, ...question.labels.flat()] : explanation;
  return `${title} ${plainText([...body, ...rest])}`;
}

test("the built-in lessons read alike however they are saved or indented", () => {
  const savings = [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replace(/^/gm, "    "),
    (text) => text.replaceAll("```", "~~~"),
    (text) => text.replace(/```\n([^`]*)```/g, "```text\n$1```"),
    (text) => text.replace(/\n+(>|- \[|<!--)/g, "\n    $1"),
    (text) => text.replace(/\.\n\n/g, ".\n---\n"),
  ];
  const meaning = (text) => readLesson(text).slides.map(({ line, ...slide }) => slide);
  for (const language of ["en", "ko"]) {
    const text = readFileSync(fromRoot(`www/classroom/lesson/${language}.md`), "utf8");
    assert.deepEqual(noticesIn(text), []);
    for (const save of savings) {
      assert.ok(isLesson(save(text)));
      assert.deepEqual(meaning(save(text)), meaning(text), String(save));
    }
  }
});

test("hide is read in each way that it is written, among fields that are not YAML", () => {
  for (const field of [
    "hide: answers, programs",
    "hide:answers programs",
    "hide: [answers, 'programs'] # for homework",
    'hide: "answers", "programs"',
    "hide:\n- answers\n\n# and\n- programs",
    "hide:\n  answers: true\n  programs: true",
    "hide: >\n  answers\n  programs",
    "hide: answers\nhide: programs",
  ]) {
    const text = lessonOf("## A", `title: BFS: week 3\n${field}\nauthor: @me\n`);
    assert.deepEqual(readLesson(text).hides, ["answers", "programs"], field);
  }
  assert.ok(isLesson(`---\n${"tag: a\n".repeat(500)}escape-bfs-lesson: 1\n---\n`));
});

test("a slip in hide never shows the answers", () => {
  assert.deepEqual(faultsIn(lessonOf("## A", "hide:\n  - answres\n")), ["unknown 3"]);
  assert.deepEqual(faultsIn(lessonOf("## A\n<!-- hide: answers -->")), ["misplaced-hide 5"]);
  for (const field of [
    "hid: answers",
    "Hide: answers",
    "hdie: [answer]",
    "hide-answers: true",
    "hide answers",
  ]) {
    const text = lessonOf("## A", `${field}\n`);
    assert.deepEqual(readLesson(text).hides, ["answers"], field);
    assert.deepEqual(noticesIn(text), ["nearly-hide 3"]);
  }
  assert.deepEqual(
    readLesson(lessonOf("## A", "hidden: true\ntitle: answers\nabout: >\n  hide and seek\n")).hides,
    [],
  );
});

test("no explanation, note or tick is on show before the answer", () => {
  for (const body of [
    `${QUIZ}\n> Go left,\nSECRET`,
    `${QUIZ}  > SECRET`,
    `${QUIZ}\n\t> SECRET`,
    `${QUIZ}<br>\n> SECRET`,
    `${QUIZ}\n<details>\n\nSECRET\n\n</details>`,
    `${QUIZ}\n:::spoiler\nSECRET\n:::`,
    `${QUIZ}\n**Answer:** SECRET`,
    `${QUIZ}  - SECRET`,
    `${QUIZ}\n  SECRET`,
    `${QUIZ}- SECRET`,
    `${QUIZ}\n${fenced("SECRET", "python")}`,
    "How long?\n<!-- ask: answer -->\nSECRET",
    `<pre>\n\n${QUIZ}\n> SECRET`,
    `${QUIZ}\nThink\n-----\n> SECRET`,
    "How long?\n    - [ ] 1\n    - [x] 2",
    "How long?\n2) [ ] 1\n3) [x] 2",
    "- How long?\n  - [ ] 1\n  - [x] 2\n\n> SECRET",
    "How long?\n\n-[ ] 1\n-[x] 2\n\n> SECRET",
    "> How long?\n> - [ ] 1\n> - [x] SECRET",
    "Pick one.\n\n- [ ] 1\n- [ ] 2\n\n> SECRET",
    "How long?\n<!-- aks: answer -->\n> SECRET",
    "How long? <!-- ask: answer -->\n\n> SECRET",
    "How long?\n<!--\nask: answer\n-->\n> SECRET",
    "Text <!-- SECRET --> and <!-- more\n\nSECRET -->",
    "- item\n  <!--\nSECRET\n\nSECRET -->",
    "| a |\n|---|\n| b <!-- SECRET --> |",
  ]) {
    assert.doesNotMatch(slidesOf(`## A\n${MAP}${body}`).map(onShow).join(), /SECRET|\[x\]/, body);
  }
});

test("a slide keeps its order, and a choice its own paragraph and code", () => {
  const choices = "- [ ] one\n  and more\n  - a\n- [x] two\n  ```c\n  f();\n  ```\n  > b\n";
  const { body, question, explanation } = slideOf(`Intro.\n\nWhich?\n${choices}\nc\n\n> d\n\n${MAP}e`);
  assert.deepEqual([body, question.content].map(plainText), ["Intro.", "Which?"]);
  assert.deepEqual(question.choices, ["one and more", "two f();"]);
  assert.equal(plainText(explanation), "a b c d e");
});

test("marked reads a file once, however many marks are indented", (t) => {
  const { mock } = t.mock.method(Lexer.prototype, "blockTokens");
  slidesOf(`## A\n${"text\n    <!-- note -->\n".repeat(1500)}`);
  assert.equal(mock.callCount(), 1);
});

test("homework as teachers write it", { skip: !hasShared && NO_SHARED }, () => {
  const homework = (name) => readFileSync(fromRoot(`../shared/lessons/homework/${name}.md`), "utf8");
  const { slides } = readLesson(homework("under-the-choices"));
  assert.doesNotMatch(slides.map(onShow).join(), /go left|q\.popleft/i);
  assert.deepEqual(
    slides.map(({ explanation }) => plainText(explanation)),
    [":::spoiler Answer Go left. :::", "Go left.", "Answer: go left.", "Use this: cell = q.popleft()"],
  );
  assert.deepEqual(noticesIn(homework("slips-to-notice")), ["misplaced-hide 4", "early-quote 10"]);
  const [oneStop, open] = readLesson(homework("board-tells")).slides;
  assert.deepEqual([rangeBeforeAnswer(oneStop), rangeOfHomework(open)], Array(2).fill({ first: 0, last: 0 }));
});

test("text becomes a few safe elements", () => {
  for (const [typed, expected] of [
    ["*a* **b** ~~c~~ `{answer}` \\{answer} {answer}", "p(em(a) b(b) del(c) code({answer}) {answer} 2)"],
    ["**큐(queue)**는 1~3과 4~6", "p(b(큐(queue))는 1~3과 4~6)"],
    ["&lt;a&gt; &#65; \\* a & b", "p(<a> A * a & b)"],
    ["<script>alert(1)</script>", "p(<script>alert(1)</script>)"],
    ["![a *maze*](https://example.com/a.png)", "p(a maze)"],
    ["[a](javascript:alert(1)) [b](//example.com) [c](#check)", "p(a b a(#checkc))"],
    ["[q][1]\n\n[1]: https://example.com/(a)", "p(a(https://example.com/(a)q))"],
    ["1. a\n   - b", "ol(li(p(a)ul(li(p(b)))))"],
    ["1. a\n   ```c\n   > b\n   ```", "ol(li(p(a)pre(code(> b))))"],
    ["- [ ] a", "ul(li(input()p(a)))"],
    ["    # pop\n    q.pop()", "pre(code(# pop\nq.pop()))"],
    ["    It takes {answer}.", "p(It takes 2.)"],
  ]) {
    assert.equal(markup(slideOf(`${MAP}\n${typed}`).body), expected);
  }
});

test("a map is told from code, and a damaged one is a fault", () => {
  const code = fenced('grid = ["#@."]', "python") + fenced("3") + fenced("####\n#01#\n####");
  const slide = slideOf(code + fenced(ROWS, "text"));
  assert.equal(slide.map.answer, "2");
  assert.equal(slide.body.length, 3);
  assert.equal(slideOf(fenced('grid = ["#@."]', "python")).map, undefined);
  for (const language of ["", "text", "map"]) {
    for (const rows of ["####\n.@x*\n####", "####\n...*\n####", "####\n.@.\n####"]) {
      assert.equal(faultsIn(lessonOf(`## A\n${fenced(rows, language)}`)).length, 1, rows);
    }
  }
  assert.deepEqual(faultsIn(lessonOf(`## A\n${MAP}${MAP}`)), ["second-map 10"]);
  assert.deepEqual(faultsIn(lessonOf(`## A\n\`\`\`c\nf();\n${QUIZ}${fenced(ROWS, "text")}`)), [
    "unclosed 15",
  ]);
});

test("choices keep their places, whatever their bullets and whatever checklist is beside them", () => {
  const { question } = slideOf("Which?\n- [] a\n* [ ] > 3\n<!-- a note -->\n+ [X]c");
  assert.deepEqual(question.choices, ["a", "> 3", "c"]);
  assert.equal(question.right, 2);
  const mixed = slideOf(`First:\n- [ ] read\n\n${QUIZ}`);
  assert.equal(plainText(mixed.body), "First: read");
  assert.deepEqual(mixed.question.offered, [1, 2]);
  const about = slideOf(`Intro.\n\nWhat is printed?\n${fenced("print(1)", "py")}- [x] 1\n- [ ] 2`);
  assert.equal(markup(about.question.content), "p(What is printed?)pre(code(print(1)))");
});

test("a slide's id counts the ## lines, and goes with the question", () => {
  const ids = (body) => slidesOf(body).map(({ id, title }) => `${id} ${title}`);
  assert.deepEqual(ids("# T\n## A\nText\n---\n## B"), ["1 A", "2 B"]);
  assert.deepEqual(ids("# T\n<!-- a note -->\n## A\n<!--\n## Old\n-->\n## B"), ["2 A", "4 B"]);
  assert.deepEqual(ids("# T\n## A\n# Part\nText\n## B"), ["1 A", "1_2 Part", "2 B"]);
  assert.deepEqual(ids(`## A\nQuiz\n----\n${QUIZ}## B`), ["1_1 A", "1 Quiz", "2 B"]);
  assert.deepEqual(ids(`## A\n${MAP}How long?\n-----\n<!-- ask: answer -->`), ["1 A"]);
});

test("titles are plain text with their facts filled in", () => {
  const { title, slides } = readLesson(lessonOf(`# *Out* in {answer}\n## \`q\` &amp; {answer} ##\n${MAP}`));
  assert.deepEqual([title, slides[0].title], ["Out in 2", "q & 2"]);
});

test("all faults are listed, each once and with its line", () => {
  const body = [
    `## A\n${MAP}<!-- steps: person 99, nobody -->\n<!-- cell: 9,9 -->\nText\nand {fire 0,0}.`,
    `## B\n${fenced("#@x")}Why?\n<!-- ask: answer -->\n<!-- show: all -->`,
    `## C\n${QUIZ}\n${QUIZ}\n\ufffd\n<!-- never closed`,
  ];
  assert.deepEqual(faultsIn(lessonOf(body.join("\n"), "hide: all\n")), [
    "unknown 3",
    "step 11",
    "unknown 11",
    "cell 12",
    "fact 14",
    "symbol 17",
    "unknown 21",
    "second-question 30",
    "encoding 33",
    "unclosed 34",
  ]);
  assert.deepEqual(faultsIn(lessonOf(`## A\n${">".repeat(30_000)}`)), ["tangled undefined"]);
});

test("only a comment that is nearly a setting gets a notice", () => {
  const comments = ["cel: 1,2", "Steps: map", "exercise", "TODO: shorten", "task: 1", "show them the queue"];
  const text = lessonOf(`## A\n${comments.map((words) => `<!-- ${words} -->`).join("\n")}`);
  assert.deepEqual(noticesIn(text), ["nearly-setting 5", "nearly-setting 6", "nearly-setting 7"]);
});

test("a file with slides and a question is told how to become a lesson", () => {
  assert.match(adviceFor(`## A\n${MAP}${QUIZ}`)(), /---\nescape-bfs-lesson: 1\n---/);
  assert.match(adviceFor(`---\ntitle: A\n---\n## A\n${MAP}${QUIZ}`)(), /---:?\nescape-bfs-lesson: 1$/);
  assert.equal(adviceFor(`## Notes\n${MAP}`), undefined);
  assert.equal(adviceFor("## # .\n".repeat(10 ** 7)), undefined);
});

test("a slide is found again in a changed lesson", () => {
  const before = slidesOf("## A\n## B\n## C\n<!-- id: c -->");
  const find = (index, body) => counterpartOf(before, index, slidesOf(body)).title;
  assert.equal(find(1, "## New\n## A\n## B"), "B");
  assert.equal(find(1, "## A\n## Renamed\n## C"), "Renamed");
  assert.equal(find(2, "## Moved\n<!-- id: c -->\n## A\n## C"), "Moved");
  assert.equal(find(2, "## A"), "A");
});

test("lessons as teachers save them", { skip: !hasShared && NO_SHARED }, () => {
  const saved = (name) => readFileSync(fromRoot(`../shared/lessons/as-saved/${name}.md`), "utf8");
  const slides = (name) => readLesson(saved(name)).slides;
  assert.deepEqual(slides("chapter-text").map(onShow), [
    "One exit ",
    "Part two Now with doors.",
    "Doors Text.",
  ]);
  assert.match(markup(slides("code-beside-a-map")[0].body), /^pre\(code\(grid.*pre\(code\(3\)\)$/s);
  assert.deepEqual(readLesson(saved("hide-as-a-list")).hides, ["answers", "programs"]);
  assert.ok(adviceFor(saved("no-front-matter")));
  assert.deepEqual(faultsIn(saved("not-utf8")), ["encoding 7"]);
  assert.deepEqual(slides("notes-in-comments").map(onShow), ["Two exits "]);
  assert.ok(slides("one-exercise")[0].exercise);
  assert.match(onShow(slides("ordinary-markup")[0]), /^The answer is 3 A fire is \*,.*\{answer\}.*laptop$/);
  assert.deepEqual(faultsIn(saved("two-questions")), ["second-question 21"]);
  assert.doesNotMatch(onShow(slides("wrapped-lines")[0]), /3 seconds/);
});

test("a stage of Write it needs a Fire map to itself", () => {
  const show = "<!-- show: write-queue -->\n";
  assert.equal(slideOf(show + MAP).stage, "queue");
  for (const rest of ["", fenced("*$$."), MAP + QUIZ]) {
    assert.deepEqual(faultsIn(lessonOf(`## A\n${show}${rest}`)), ["stage 5"]);
  }
});

test("each released slide is still there, and a question that has stored answers is unchanged", () => {
  // For each id, its map and its choices in their stored order, with the right one starred.
  const released = JSON.parse(readFileSync(fromRoot("tests/formats/built-in-slides.json"), "utf8"));
  const { slides } = readLesson(readFileSync(fromRoot("www/classroom/lesson/en.md"), "utf8"));
  for (const [id, before] of Object.entries(released)) {
    const { question, exercise, map } = slides.find((slide) => slide.id === id);
    if (question || exercise) {
      const choices = question?.choices.map((choice, at) => (at === question.right ? `*${choice}` : choice));
      assert.equal(`${map.text}${choices ?? ""}`, before, id);
    }
  }
});

test("a maze is the map only on a slide with no other, and any other grid is code", () => {
  const problemOf = (...blocks) =>
    readLesson(`---\nescape-bfs-lesson: 1\n---\n## One\n${blocks.map((block) => fenced(block)).join("")}`)
      .slides[0].map?.problem;
  assert.equal(problemOf("S.#\n..G"), "maze");
  assert.equal(problemOf("S.#\n..G", ROWS), "fire");
  assert.equal(problemOf("###B#\n#A..#\n#####"), undefined);
  assert.equal(problemOf("101\n111", "S.#\n..G"), "maze");
});
