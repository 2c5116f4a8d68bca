import type { Cloud } from "../../src/core";

export const openstack: Cloud = {
  name: "openstack",
  title: "OpenStack",
  identifiers: ["id"],
  // The API takes a UUID in any case, with or without dashes.
  normalizeId: (id) => id.toLowerCase().replaceAll("-", ""),
  inventIdentifiers: (_resource, serial) => ({ id: `00000000-0000-4000-8000-${String(serial).padStart(12, "0")}` }),
};
