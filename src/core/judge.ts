import { exemptionsIn, isInForce } from "./exemptions";
import type { Violation } from "./finding";
import type { Properties } from "./values";

export interface Judgement {
  readonly message: string;
  /** The reason of the exemption that lets it through. */
  readonly exemptedFor?: string;
}

/** Holds a violation against its policy's exemptions. */
export function judge(policy: string, { resource, message }: Violation, options: Properties, now: Date): Judgement {
  const exemptions = exemptionsIn(options.exemptions);
  const exemption = resource && exemptions.covering(resource);
  if (exemption && isInForce(exemption, now)) return { message, exemptedFor: exemption.reason };
  const notes = [
    exemption && `Its exemption ran out after ${exemption.expires}: fix the resource, or have the exemption renewed.`,
    exemptions.hasMalformed &&
      `The config of ${policy} has a malformed exemption, which exempts nothing: each needs resource and reason, and may have expires as YYYY-MM-DD.`,
  ];
  return { message: [message, ...notes].filter(Boolean).join(" ") };
}
