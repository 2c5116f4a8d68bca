import type { Cloud } from "../../src/core";
import { localityOf, parseRegion, parseZone, regionOfZone, splitId } from "./ids";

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
      parseZone(text("zone")) ?? parseRegion(text("region")) ?? localityOf(text("lbId") || text("frontendId"));
    const zone = locality ?? "fr-par-1";
    const uuid = `00000000-0000-4000-8000-${String(serial).padStart(12, "0")}`;
    if (ATTACHMENT.test(type)) return { id: `${zone}/${uuid}/${uuid}` };
    return { id: `${NETWORK.test(type) ? regionOfZone(zone) : zone}/${uuid}` };
  },
};
