// The name that heads a student's results. It is the same in every lesson and every tab.

import { signal } from "@preact/signals";
import { onChange } from "../../common/records.js";

/** @type {(record: any) => string} */
function readName({ name }) {
  if (typeof name !== "string") {
    throw new TypeError("not a name");
  }
  return name;
}

/** @param {import("../../common/records.js").Records} records */
export function createStudent(records) {
  const name = signal(records.load("student", readName) ?? "");
  onChange(name, (typed) => (typed ? records.save("student", { name: typed }) : records.remove("student")));
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith("/student")) {
      name.value = records.load("student", readName) ?? "";
    }
  });
  return { name };
}
