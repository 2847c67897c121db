/** The queries behind `cheapest` and `exactLadders`. */

import { size } from "./frame.js";
import { constants, exact_options } from "./generated/header.js";
import { c, withCallbacks, must } from "./module.js";
import type { Solver } from "./solver.js";
import type { Cheapest, ExactOptions, QueryOptions, StepCost } from "./types.js";

type Ends = readonly [start: string, end: string];

export function cheapest(
  solver: Solver,
  ends: Ends,
  stepCost: StepCost,
  options: QueryOptions,
): Cheapest | undefined {
  let words: string[] = [];
  const ladder = (found: string[]): boolean => Boolean((words = found));
  const cost = (from: string, to: string): number => {
    const given = stepCost(from, to);
    if (given === Infinity) return constants["cost-forbidden"];
    if (Number.isInteger(given) && given >= 0 && given < 2 ** 31) return given;
    throw new RangeError("a cost must be a whole number from 0 to 2^31 - 1, or Infinity");
  };
  return solver.query(options, (frame, pointer, flags) => {
    const sum = frame.out(8);
    const asked = [frame.string(ends[0]), frame.string(ends[1]), flags] as const;
    const search = (): number =>
      c.word_ladder_solver_cheapest(
        pointer,
        ...asked,
        c.cost_callback(),
        c.ladder_callback(),
        0,
        sum.address,
      );
    return must(withCallbacks({ cost, ladder }, search)) ? { cost: sum.value, words } : undefined;
  });
}

export function exactLadders(solver: Solver, ends: Ends, options: ExactOptions): string[][] {
  const ladders: string[][] = [];
  const { steps, via, noShortcuts, limit, onProgress, onLadder = (words) => ladders.push(words) } = options;
  let wanted = limit === undefined ? Infinity : size("limit", limit, 1);
  const ladder = (words: string[]): boolean => {
    onLadder(words);
    return --wanted > 0;
  };
  solver.query(options, (frame, pointer, flags) => {
    const [address] = frame.struct(exact_options, {
      flags,
      steps: size("steps", steps, 1),
      via: frame.optionalString(via),
      no_shortcuts: noShortcuts ? 1 : 0,
    });
    const asked = [frame.string(ends[0]), frame.string(ends[1]), address] as const;
    const callbacks = [c.ladder_callback(), onProgress ? c.progress_callback() : 0, 0] as const;
    const count = frame.out(8);
    must(
      withCallbacks({ ladder, onProgress }, () =>
        c.word_ladder_solver_exact_ladders(pointer, ...asked, ...callbacks, count.address),
      ),
    );
  });
  return ladders;
}
