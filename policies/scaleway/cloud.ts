import type { Cloud } from "../../src/core";
import { GUESSED_PREFIX_MARK, localityOf, parseZone, splitId } from "./ids";

const REGION = /^[a-z]{2}-[a-z]{3,7}$/;

/** An attachment's id joins those of its load balancer and its network; a network's id has a region, not a zone. */
const ATTACHMENT = /:loadbalancers\/privateNetwork:/;
const NETWORK = /:(index\/vpcPrivateNetwork|network\/privateNetwork):/;

export const scaleway: Cloud = {
  name: "scaleway",
  title: "Scaleway",
  identifiers: ["id"],
  normalizeId: (id) => splitId(id).bare.toLowerCase(),
  inventIdentifiers: ({ type, inputs }, serial) => {
    const text = (name: string): string => (typeof inputs[name] === "string" ? inputs[name] : "");
    const locality =
      parseZone(text("zone")) ?? REGION.exec(text("region"))?.[0] ?? localityOf(text("lbId") || text("frontendId"));
    const zone = locality ?? "fr-par-1";
    const uuid = (locality ? "00000000-0000-4000-8000-" : GUESSED_PREFIX_MARK) + String(serial).padStart(12, "0");
    if (ATTACHMENT.test(type)) return { id: `${zone}/${uuid}/${uuid}` };
    return { id: `${NETWORK.test(type) ? zone.split("-", 2).join("-") : zone}/${uuid}` };
  },
};
