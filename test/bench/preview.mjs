import { expect } from "chai";
import { createStack, example } from "../e2e/support/pulumi.mjs";
import { ROOT } from "../support/root.mjs";
import { compare, timeOf } from "./measure.mjs";
import { writeEmptyPack } from "./pack.mjs";

export async function preview() {
  const stack = await createStack({ program: example("openstack") });
  const empty = writeEmptyPack();
  const previewWith = (dir) => () =>
    timeOf(async () =>
      expect((await stack.preview("--policy-pack", dir, "--config", "corrected=true")).status).to.equal(0),
    );
  await compare(
    "Real `pulumi preview` with the pack / with an empty pack, wall time",
    7,
    previewWith(ROOT),
    previewWith(empty.dir),
  );
  empty.remove();
}
