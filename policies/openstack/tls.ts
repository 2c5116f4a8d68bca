// The TLS settings that pools and listeners share.
import { format, maxLength, oneOf } from "../../src/core";
import type { SharedCheck } from "./checks";

export const alpnProtocols: SharedCheck = oneOf("alpnProtocols[]", ["http/1.0", "http/1.1", "h2"]);

export const tlsVersions: SharedCheck = oneOf("tlsVersions[]", ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"]);

export const tlsCiphers: readonly SharedCheck[] = [
  maxLength("tlsCiphers", 2048),
  format(
    "tlsCiphers",
    /^[\w+!:@=.-]+$/,
    'must hold only ASCII letters, digits and the signs "-+!:@=_.". Separate ciphers with colons, not commas or spaces.',
  ),
];

export const WHY_TLS_CIPHERS =
  "Octavia takes at most 2048 characters and, since a security fix of July 2026, no commas, spaces or other signs. It checks this even where TLS is off. It does not check the names of ciphers, and neither does this policy.";
