import { chmodSync, existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { InputError, systemCause } from "../readers/error";
import { statOf } from "../readers/project";

/** Replaces a file in one step, so that a failure leaves the old one whole. A link stays a link. */
export function replaceFile(file: string, text: string): void {
  const existing = statOf(file);
  if (existing?.isFile() === false) throw new InputError(file, "cannot be written: it is not a regular file.");
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(file, `cannot be written: ${systemCause(error)}.`);
  }
}

/** Whether a path leads to the same file as one of the others. */
export function isAmong(path: string, others: readonly string[]): boolean {
  const file = statOf(path);
  return (
    file?.isFile() === true && others.map(statOf).some((other) => other?.dev === file.dev && other.ino === file.ino)
  );
}
