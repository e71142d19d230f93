import { readSquare } from "./canvas.js";
import { expect, openFloor, test } from "./support.js";

const words = (texts) => texts.map(({ text }) => text);

test("each cell shows its own tile, and the way out is drawn before any step", async ({ app }) => {
  expect((await app.drawn(0, 1)).colours).toEqual(["wall"]);
  expect(await app.drawn(1, 9)).toEqual({ colours: ["floor"], texts: [] });
  expect((await app.drawn(3, 4)).colours).toContain("person");
  expect((await app.drawn(1, 1)).colours).toContain("flame");
  expect((await app.drawn(4, 9)).colours).toEqual(["floor", "person"]);
  expect([(await app.drawn(0, 4)).texts, (await app.drawn(6, 6)).texts]).toEqual([["too late"], ["a tie"]]);
});

test("the way out follows a drag, and shows after an edit at any step", async ({ app, page }) => {
  await app.hold([3, 4], [1, 10]);
  await app.expectAnswer(4);
  expect((await app.drawn(2, 10)).colours).toContain("person");
  expect((await app.drawn(4, 9)).colours).not.toContain("person");
  await page.mouse.up();
  await page.click("#next");
  expect((await app.drawn(2, 10)).colours).not.toContain("person");
  await app.click(5, 10);
  await expect.poll(async () => (await app.drawn(2, 10)).colours).toContain("person");
});

test("with no way out, the board shows what can be reached", async ({ app }) => {
  await app.load("#####\n#@.#.\n#####");
  expect((await app.drawn(1, 1)).colours).toContain("bad");
  expect((await app.drawn(1, 2)).colours).not.toContain("floor");
  expect((await app.drawn(1, 4)).colours).toContain("floor");
  await app.load("*****\n#$*$*\n*****");
  expect((await app.drawn(1, 3)).colours).toContain("bad");
  expect((await app.drawn(1, 1)).colours).not.toContain("bad");
});

test("a safe exit is marked good and a lost one bad, with both times, and stays so as it burns", async ({
  app,
}) => {
  const exits = [
    { cell: [0, 4], outside: [-0.9, 4], mark: "bad", times: ["5", "4"] },
    { cell: [6, 6], outside: [6.9, 6], mark: "bad", times: ["5", "5"] },
    { cell: [3, 11], outside: [3, 11.9], mark: "good", times: ["9", "11"] },
  ];
  const verdictAt = async (cell) =>
    (await app.drawn(...cell)).colours.filter((name) => /good|bad/.test(name));
  await app.phase("Compare", 2);
  for (const { cell, outside, mark, times } of exits) {
    expect(await verdictAt(outside)).toEqual([mark]);
    expect((await app.drawn(...cell)).texts.slice(-2)).toEqual(times);
  }
  await app.phase("Race", 4);
  expect((await app.drawn(0, 4)).colours).toContain("flame");
  for (const { outside, mark } of exits) {
    expect(await verdictAt(outside)).toEqual([mark]);
  }
});

test("the edge of the fire is the queue: the same letters are on both", async ({ app }) => {
  await app.timeline.fill("1");
  for (const [row, col, label] of [
    [5, 2, "B"],
    [1, 2, "C"],
    [2, 1, "D"],
  ]) {
    const { colours, texts } = await app.drawn(row, col);
    expect(colours).toContain("fire");
    expect(texts).toContain(label);
  }
  expect((await app.drawn(1, 1)).colours).not.toContain("fire");
  expect(words(await app.strip(7)).filter((text) => /^([A-Z]|front|back)$/.test(text))).toEqual([
    "A",
    "front",
    "B",
    "C",
    "D",
    "back",
  ]);
});

test("a waiting cell is solid, a popped one is not, and an unseen one is bare", async ({ app }) => {
  await app.load("@....");
  await app.phase("BFS", 2);
  expect((await app.drawn(0, 1)).colours).not.toContain("person");
  expect((await app.drawn(0, 2)).colours).toContain("person");
  expect(await app.drawn(0, 4)).toEqual({ colours: ["floor"], texts: [] });
});

test("the fire's time shows in small cells and on the person's own", async ({ app, page }) => {
  await app.load(`@.*${".".repeat(47)}`);
  await app.phase("Person", 2);
  expect((await app.at(0, 0)).side).toBeLessThan(20);
  expect((await app.drawn(0, 0)).texts).toEqual(["0", "2"]);
  await page.keyboard.press("+");
  expect(words(await app.written())).toContain("24");
});

test("floor flies to the front and a door to the back, after the popped chip has flown home", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.click("#problem-jailbreak");
  await app.phase("Prisoner 1");
  await app.freezeTime();
  await page.clock.runFor(2000);
  /** The last place at which a text is drawn, which for a letter is its chip. */
  const placeOf = async (label) => (await app.written()).findLast(({ text }) => text === label);
  const [home, queued] = [await app.at(2, 1), await placeOf("A")];
  await page.click("#next");
  await page.clock.runFor(150);
  expect((await placeOf("A")).y).toBeLessThan(queued.y - 20);
  expect((await placeOf("A")).y).toBeGreaterThan(home.y);
  await page.clock.runFor(600);
  const flying = await placeOf("D");
  await page.clock.runFor(1000);
  expect(flying.y).toBeGreaterThan(home.y);
  expect(flying.y).toBeLessThan((await placeOf("D")).y - 20);
  const strip = words(await app.strip(6)).filter((text) => /^([B-D]|front|back)$/.test(text));
  expect(strip).toEqual(["front", "C", "B", "D", "back"]);
  const moved = await app.picture();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.click("#back");
  await app.settled();
  await page.click("#next");
  expect(await app.picture()).toBe(moved);
});

test("a sum shows its three numbers and routes, and so does any cell that is pointed at", async ({
  app,
  page,
}) => {
  await page.click("#problem-jailbreak");
  await app.phase("Add", 5);
  const mapLeft = (await app.at(0, 0)).x;
  const equation = async () =>
    words((await app.strip(6.5)).filter(({ x }) => x > mapLeft))
      .filter((text) => text.length === 1)
      .join("");
  expect(await equation()).toBe("1+2+2−2=3");
  expect((await app.drawn(1, 5)).texts).toEqual(["3"]);
  expect((await app.drawn(1, 3)).colours).toEqual(expect.arrayContaining(["spark", "prisoner1"]));
  expect((await app.drawn(1, 7)).colours).toEqual(expect.arrayContaining(["spark", "prisoner2"]));
  expect((await app.drawn(0, 5)).colours).toContain("outside");
  expect((await app.drawn(3, 3)).colours).not.toContain("spark");

  const { x, y } = await app.at(3, 5);
  await page.mouse.move(x, y);
  await expect(app.sentence).toContainText("(3,5) is 2 + 1 + 1 = 4");
  expect(await equation()).toBe("2+1+1=4");
  expect((await app.drawn(3, 3)).colours).toContain("spark");
  await page.mouse.move(0, 0);
  await app.toEnd();
  expect((await app.drawn(-0.9, 5)).colours).toEqual(expect.arrayContaining(["prisoner1", "prisoner2"]));
  expect(words(await app.written()).join()).not.toMatch(/front|From/);
});

test("a map with no fire has no word of it, and its path is traced back along the parents", async ({
  app,
  page,
}) => {
  await app.load("####\n#@..\n####");
  for (let step = 0; step <= Number(await app.timeline.getAttribute("max")); step++) {
    await app.timeline.fill(String(step));
    const shown = await page
      .locator("#phase-title, #caption, #phases, #question, #rules, #reason, #code")
      .allInnerTexts();
    expect([...shown, ...words(await app.written())].join()).not.toMatch(/fire|burn/i);
  }
  await app.phase("Path", 1);
  expect(words(await app.strip(3))).toEqual(["distance 1"]);
  expect((await app.drawn(1, 1.5)).colours).toContain("ink");
});

test("parent arrows can be shown, and a cell pushed twice shows its count", async ({ app, page }) => {
  await app.load("@..\n...");
  await app.phase("BFS", 5);
  const before = await app.picture();
  await app.option("#parents");
  expect(await app.picture()).not.toBe(before);
  await page.click("#check");
  await page.selectOption("#mistake", "mark-on-pop");
  await app.phase("BFS", 3);
  expect((await app.drawn(1, 1, 1)).texts).toContain("×2");
  expect((await app.drawn(1, 1, 0)).texts).not.toContain("×2");
});

test("a map too large for shapes is drawn, and painted on, in the right place", async ({ app }) => {
  const rows = openFloor(1200).map((row, index) => (index < 300 ? "#".repeat(600) + row.slice(600) : row));
  await app.open(rows.join("\n"));
  await app.expectAnswer(600);
  const coloursAt = async (row, col) => (await app.drawn(row, col)).colours;
  expect([await coloursAt(250, 550), await coloursAt(250, 650), await coloursAt(350, 550)]).toEqual([
    ["wall"],
    ["floor"],
    ["floor"],
  ]);
  const corners = [
    [500, 500],
    [500, 700],
    [700, 700],
    [700, 500],
    [490, 500],
  ];
  await app.drag(...corners);
  await app.expectAnswer("IMPOSSIBLE");
});

test("a step lets go of a cell that was tried, and Play opens no card", async ({ app, page }) => {
  await page.click("#problem-jailbreak");
  await page.click("[data-tool=move]");
  await app.phase("Add");
  await app.click(3, 5);
  await expect(app.sentence).toContainText("sum at (3,5)");
  await page.keyboard.press("ArrowRight");
  await expect(app.sentence).toContainText("sum at (1,1)");
  await app.click(3, 5);
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await expect(page.locator("#cell-card")).toHaveCount(0);
});

test("a door that two routes share is marked, and a click tries a cell without building on it", async ({
  app,
}) => {
  const rows = "***.***\n*$.#.$*\n*******";
  await app.load(rows);
  await app.phase("Add");
  await app.click(1, 2);
  await expect(app.sentence).toContainText("1 + 0 + 1 = 2. A shared door counts once per route.");
  expect(words(await app.written())).toContain("×2");
  await app.click(1, 3);
  await expect(app.sentence).toContainText("No cell has a smaller sum");
  expect(words(await app.written())).not.toContain("×2");
  await app.expectRows(rows);
});

test("the legend speaks of stripes only on a map that has some", async ({ app, page }) => {
  await app.phase("Person");
  await expect(page.locator("#legend")).toContainText("Striped");
  await app.load("#######\n#*.#@..\n#######");
  await app.phase("Person");
  await expect(page.locator("#legend")).not.toContainText("Striped");
});

test("a mistake's two boards give a cell the same letter", async ({ app, page }) => {
  await app.load("####.#\n#....#\n#.##.#\n#..@.#\n######");
  await page.click("#check");
  await page.selectOption("#mistake", "stack");
  await app.phase("BFS", 2);
  const letterOn = async (run) => (await app.drawn(3, 1, run)).texts.filter((text) => /[A-Z]/.test(text));
  const onMistake = await letterOn(1);
  await page.click("#next");
  expect(onMistake).toHaveLength(1);
  expect(await letterOn(0)).toEqual(onMistake);
});

test("the person stays on the board while the fire is searched, and a huge map marks its fire", async ({
  app,
}) => {
  await app.phase("Fire's BFS", 2);
  expect((await app.drawn(3, 4)).colours).toContain("person");
  const rows = openFloor(400);
  await app.load([`*${rows[0].slice(1)}`, ...rows.slice(1)].join("\n"));
  const { x, y } = await app.at(0, 0);
  expect(
    (await app.page.locator("#board canvas").evaluate(readSquare, { x, y, side: 14 })).colours,
  ).toContain("flame");
});

test("a card keeps clear of the parent that it names", async ({ app, page }) => {
  await page.click("[data-tool=move]");
  await app.toEnd();
  await app.phase("Compare");
  await app.click(2, 2);
  await expect(page.locator("#cell-card")).toContainText("(1,2)");
  await app.click(1, 2);
  await expect(page.locator("#cell-card")).toContainText("(1,3)");
  const parent = await app.at(1, 3);
  expect((await page.locator("#cell-card").boundingBox()).x).toBeGreaterThan(parent.x + parent.side / 2);
});

test("trying the best cell moves the mark to it, and a picture does not ask to be pointed at", async ({
  app,
  page,
}) => {
  await page.click("#problem-jailbreak");
  await app.phase("Add", 2);
  await expect(app.sentence).toContainText("Point at any cell");
  const { texts } = await app.readImage(await app.download(() => app.menu("save-png")));
  expect(texts.join(" ")).toMatch(/The sum at .* is \d\u00a0\+\u00a0[^P]*$/);
  const isMarked = async (row, col) => (await app.drawn(row, col)).colours.includes("sum");
  expect(await isMarked(0, 5)).toBe(true);
  await app.click(1, 5);
  expect([await isMarked(0, 5), await isMarked(1, 5)]).toEqual([false, true]);
});
