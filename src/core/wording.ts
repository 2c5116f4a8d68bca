import type { Scalar } from "./field";

/** `a, b or c` */
export function listOf(words: readonly Scalar[], conjunction: "or" | "and" = "or"): string {
  return words.length < 2 ? words.join() : `${words.slice(0, -1).join(", ")} ${conjunction} ${String(words.at(-1))}`;
}

/** The pack's own constants, as a message shows them. */
export function choices(values: readonly Scalar[]): string {
  return listOf(values.map((value) => JSON.stringify(value)));
}
