export default {
  "slide.return": "Back to the lesson",
  "mode.lesson": "Lesson",
  "quiz.score": "{right} of {total} right",
  "quiz.right": "Correct.",
  "quiz.wrong": "Not quite.",
  "storage.lesson":
    "The browser would not store this lesson or your results. Save them from the Lesson menu.",

  "refusal.lesson-too-large": "The lesson is over the limit of {limit} KB.",
  "refusal.lesson-many-slides": "A lesson may have at most {limit} slides.",
  "refusal.lesson-large-map": "A slide's map may have at most {limit} cells.",
  "refusal.lesson-version": "This page reads lessons of version {version} only.",
  "refusal.lesson-unclosed": "This block is never closed.",
  "refusal.lesson-no-slides": "The lesson has no slides. Start each with ##.",
  "refusal.lesson-second-map": "A slide has one map. Start a new slide with ## for this one.",
  "refusal.lesson-no-map": "This needs a map on its slide, in a fenced block.",
  "refusal.lesson-unknown": "“{word}” is not known here. Use one of: {known}",
  "refusal.lesson-cell": "“{word}” is not a cell of this map. Write its row and column from 0, as in 1,4.",
  "refusal.lesson-step": "This map has no step “{word}”.",
  "refusal.lesson-order": "The steps must go forward, each after the last.",
  "refusal.lesson-fact": "“{word}” has no value on this slide.",
  "refusal.lesson-no-question": "Write the question as a paragraph above this line.",
  "refusal.lesson-choices": "A question needs either a list with exactly one ticked choice, or “ask”.",
  "refusal.lesson-exercise": "An exercise cannot also have steps, a mistake or a question.",
  "refusal.lesson-stage":
    "A “write-…” slide needs a map of the problem that it writes, and cannot have a question, an exercise or a mistake.",
  "refusal.lesson-id": "Another slide already has the id “{word}”.",
  "refusal.lesson-second-question": "A slide has one question. Start a new slide with ## for this one.",
  "refusal.lesson-encoding": "Some letters could not be read. Save the file as UTF-8, and open it again.",
  "refusal.lesson-tangled": "Too many lists, quotes or indented blocks are inside one another.",
  "refusal.lesson-misplaced-hide": "“hide” goes at the top of the file, between the two --- lines.",
  "refusal.lesson-nearly-hide": "“{word}” was read as “hide: {meant}”. Correct its spelling.",
  "refusal.lesson-nearly-setting":
    "“{word}” was ignored as a note. If it is a setting, write <!-- {meant}: … --> on a line of its own.",
  "refusal.lesson-no-tick":
    "No item is ticked, so this is a checklist, and no explanation is shown. For a question, mark the right choice with [x].",
  "refusal.lesson-early-quote":
    "A quote is an explanation, so this one waits for the answer. To show it with the question, take away its >.",
  "refusal.lesson-stray-choices":
    "These choices were left out, with their explanation. Start each on a line of its own with “- [ ] ” or “- [x] ”.",
  "advice.frontMatter":
    "Only the map was opened. To open this file as a lesson, put these three lines at its top:\n---\nescape-bfs-lesson: 1\n---",
  "advice.version":
    "Only the map was opened. To open this file as a lesson, add this line under its first ---:\nescape-bfs-lesson: 1",

  "slide.back": "Back",
  "slide.skip": "Skip this stage",
  "slide.next": "Next",
  "slide.pick": "Slide",
  "slide.count": "{at} of {total}",
  "slide.draw": "Draw on the map",
  "slide.edit": "Open this map in Explore",
  "slide.reset": "Put the map back",

  "results.title": "Your results",
  "results.end": "End of the lesson",
  "results.name": "Your name",
  "results.advice": "Nothing is sent anywhere. To hand these in, copy them and paste them into a message.",

  "lesson.showResults": "See my results",
  "lesson.copyResults": "Copy my results",
  "lesson.saveResults": "Save my results",
  "lesson.clear": "Clear my results",
  "lesson.clear.sure": "Clear all your answers in this lesson?",
  "lesson.open": "Open a lesson file…",
  "lesson.save": "Save this lesson as a file",
  "lesson.builtIn": "Back to the built-in lesson",

  "summary.name": "Name: {name}",
  "summary.none": "not answered",
  "summary.passed": "stage passed",
  "summary.skipped": "stage skipped",
  "summary.untried": "stage not passed yet",
  "summary.right": "correct",
  "summary.wrong": "wrong",
  "summary.revealed": "not scored: the answer was shown first",
};
