import { UNKNOWN } from "../core/unknown";
import { isRecord, type Properties } from "../core/values";
import { checkDepth } from "./limits";

/** The key that marks a special object: a secret, an asset, an archive or a reference to a resource. */
export const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
export const SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";

/** For the inputs of a resource of which nothing is known. Rules find every field of it unknown. */
export const UNKNOWN_PROPERTIES = UNKNOWN as unknown as Properties;

/** A copy of serialized properties as rules take them: readable secrets unwrapped, other special objects unknown. */
export function decodeProperties(properties: unknown, file = "A resource's properties"): Properties {
  const decode = (value: unknown, depth: number): unknown => {
    checkDepth(depth, file);
    if (Array.isArray(value)) return value.map((item) => decode(item, depth + 1));
    if (!isRecord(value)) return value;
    if (SIGNATURE_KEY in value) return decode(reveal(value), depth + 1);
    // Spreading makes even `__proto__` a key of the copy, so that assigning to it is harmless.
    const copy = { ...value };
    for (const key of Object.keys(copy)) copy[key] = decode(copy[key], depth + 1);
    return copy;
  };
  const decoded = decode(properties ?? {}, 0);
  return isRecord(decoded) ? decoded : UNKNOWN_PROPERTIES;
}

function reveal(special: Properties): unknown {
  if (special[SIGNATURE_KEY] !== SECRET_SIGNATURE) return UNKNOWN;
  if ("value" in special) return special.value;
  try {
    return JSON.parse(special.plaintext as string);
  } catch {
    return UNKNOWN;
  }
}
