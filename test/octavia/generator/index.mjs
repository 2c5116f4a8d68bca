import { FIELD_MUTATIONS } from "./fields.mjs";
import { LINK_MUTATIONS } from "./links.mjs";
import { randomFrom } from "./random.mjs";
import { validStack } from "./valid.mjs";

const COMMON_PARENTS = 60;
const PARTS = ["lb", "listener", "pool", "monitor", "member", "members", "policy", "rule"];
const UNCHANGED = PARTS.map((target) => ({ name: "unchanged", target, applies: () => true, apply() {} }));
const MUTATIONS = [...FIELD_MUTATIONS, ...LINK_MUTATIONS, ...Array(8).fill(UNCHANGED).flat()];

/** Valid stacks with at most one mutation each, so that one fault does not hide another. The mutations take turns. */
export function generateStacks(seed, count) {
  return Array.from({ length: count }, (_, index) => {
    const random = randomFrom(`${seed}/${index}`);
    const { name, target, applies, apply } = MUTATIONS[index % MUTATIONS.length];
    let resources;
    do resources = validStack(random, randomFrom(`${seed}/parents/${random.below(COMMON_PARENTS)}`), target);
    while (!(target in resources && applies(resources)));
    apply(resources, random);
    return { name: `stack ${index} (${name})`, resources, withOutputs: resources, stages: ["preview", "deployed"] };
  });
}
