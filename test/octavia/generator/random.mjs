import { createHash } from "node:crypto";

// Characters on either side of what Octavia's patterns allow, and those that Python and JavaScript class differently.
const ODD_CHARACTERS = [..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~09aZ \t\n\r\x01\x1c\x7f\x85\xa0éÿĀ٣\u2028\ufeff😀"];

/** Choices that depend on the seed alone, on every platform. */
export function randomFrom(seed) {
  let drawn = 0;
  const below = (limit) => createHash("sha256").update(`${seed}/${drawn++}`).digest().readUInt32BE() % limit;
  const pick = (choices) => choices[below(choices.length)];
  const chance = (percent) => below(100) < percent;
  return {
    below,
    pick,
    chance,
    /** Each entry of an object with a chance of one in three. */
    some: (fields) => Object.fromEntries(Object.entries(fields).filter(() => chance(33))),
    subset: (choices) => choices.filter(() => chance(50)),
    /** The text with one character added, replaced or removed; often at an end, where anchors matter. */
    typo(text) {
      const characters = [...text];
      const at = pick([0, characters.length, below(characters.length), below(characters.length)]);
      const [removed, ...added] = pick([
        [0, pick(ODD_CHARACTERS)],
        [0, pick(ODD_CHARACTERS)],
        [1, pick(ODD_CHARACTERS)],
        [1],
      ]);
      characters.splice(at, removed, ...added);
      return characters.join("");
    },
  };
}
