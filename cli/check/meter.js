// Measures one run: its CPU time, its time asleep and its memory.
//
// Waiting for a turn on a busy machine counts as neither kind of time. Only Linux tells all this, in /proc.
// Elsewhere the clock stands in for CPU time, and memory is not known.

import { existsSync, readdirSync, readFileSync } from "node:fs";

export const HAS_CPU_TIME = existsSync("/proc/self/task");

const MILLISECONDS_PER_TICK = 10;
/** A longer gap between two samples means that the command itself was stopped, as by Ctrl-Z. */
const LONGEST_GAP = 100;
const KIB_PER_MIB = 1024;
/** Places in a `stat` file, counted from the end of the program's name. */
const STAT = { state: 0, user: 11, system: 12, childrenUser: 13, childrenSystem: 14 };
/** Running or ready to run, and waiting for the disk. */
const AWAKE_STATES = ["R", "D"];

/** @param {string} folder */
function readStat(folder) {
  const text = readFileSync(`${folder}/stat`, "utf8");
  const fields = text.slice(text.lastIndexOf(") ") + 2).split(" ");
  const time = (/** @type {number} */ place) => Number(fields[place]) * MILLISECONDS_PER_TICK;
  return {
    isAwake: AWAKE_STATES.includes(fields[STAT.state]),
    ownTime: time(STAT.user) + time(STAT.system),
    endedChildrenTime: time(STAT.childrenUser) + time(STAT.childrenSystem),
  };
}

/**
 * What a process and its descendants have used so far.
 * @type {(pid: number | string) => { time: number, memory: number, isAwake: boolean }}
 */
function readUsage(pid) {
  const folder = `/proc/${pid}`;
  try {
    const { ownTime, endedChildrenTime } = readStat(folder);
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, "utf8"))?.[1] ?? 0;
    const threads = readdirSync(`${folder}/task`);
    const usage = {
      time: ownTime + endedChildrenTime,
      memory: Number(peak) / KIB_PER_MIB,
      isAwake: threads.some((thread) => readStat(`${folder}/task/${thread}`).isAwake),
    };
    for (const child of childrenOf(pid).map(readUsage)) {
      usage.time += child.time;
      usage.memory += child.memory;
      usage.isAwake ||= child.isAwake;
    }
    return usage;
  } catch {
    // It, or one of its threads, ended while it was being read.
    return { time: 0, memory: 0, isAwake: true };
  }
}

/** @param {number | string} pid */
function childrenOf(pid) {
  const list = `/proc/${pid}/task/${pid}/children`;
  // Not every kernel keeps this list.
  if (!existsSync(list)) {
    return [];
  }
  return [...(readFileSync(list, "utf8").match(/\d+/g) ?? [])];
}

/** The time that all of our ended children took, so two readings give that of the one between them. */
function timeOfEndedRuns() {
  return HAS_CPU_TIME ? readStat("/proc/self").endedChildrenTime : 0;
}

export class Meter {
  /** In milliseconds. */
  time = 0;
  asleep = 0;
  /** The peak in MiB, or 0 if the system did not tell it. */
  memory = 0;

  #timeBefore = timeOfEndedRuns();
  #lastSample = performance.now();

  /** @param {number} pid */
  sample(pid) {
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastSample, LONGEST_GAP);
    this.#lastSample = now;
    if (!HAS_CPU_TIME) {
      this.time += elapsed;
      return;
    }
    const usage = readUsage(pid);
    this.time = Math.max(this.time, usage.time);
    this.memory = Math.max(this.memory, usage.memory);
    if (!usage.isAwake) {
      this.asleep += elapsed;
    }
  }

  /** Adds what the program used after the last sample. */
  finish() {
    this.time = Math.max(this.time, timeOfEndedRuns() - this.#timeBefore);
  }
}
