import type { Cloud } from "../../src/core";

const ID = /^projects\/[^/]+\/(global|(regions|zones)\/[^/]+)\/[^/]+\/[^/]+$/;
/** Well above six segments of the longest name that Google allows. */
const LONGEST_ID = 1024;
const WORD = /^[a-z][-a-z0-9]*$/;

/** A self-link is an id behind a URL prefix. A bare name or a partial path depends on the project, so is no id. */
function normalizeId(link: string): string | undefined {
  const segments = link.slice(-LONGEST_ID).split("/");
  return [segments.slice(-6).join("/"), segments.slice(-5).join("/")].find((id) => ID.test(id));
}

/** `RegionUrlMap` is in `urlMaps`, and `TargetTCPProxy` in `targetTcpProxies`. */
function collectionOf(className: string): string {
  const singular = className
    .replace(/^(Region|Global)/, "")
    .replace(/URL|SSL|TCP/, (word) => word.charAt(0) + word.slice(1).toLowerCase());
  return `${singular.charAt(0).toLowerCase()}${singular.slice(1)}s`.replace(/ys$/, "ies");
}

function wordOr(value: unknown, fallback: string): string {
  const word = typeof value === "string" ? value.slice(value.lastIndexOf("/") + 1) : "";
  return WORD.test(word) ? word : fallback;
}

function scopeOf(className: string, { region, zone }: Readonly<Record<string, unknown>>): string {
  if (/^(Region|ForwardingRule$|TargetPool$|ServiceAttachment$)/.test(className))
    return `regions/${wordOr(region, "default")}`;
  return /^(NetworkEndpointGroup$|InstanceGroup)/.test(className) ? `zones/${wordOr(zone, "us-central1-a")}` : "global";
}

export const gcp: Cloud = {
  name: "gcp",
  title: "Google Cloud",
  identifiers: ["id", "selfLink"],
  normalizeId,
  inventIdentifiers: ({ type, inputs }, serial) => {
    const className = type.slice(type.lastIndexOf(":") + 1);
    const id = `projects/example/${scopeOf(className, inputs)}/${collectionOf(className)}/resource-${serial}`;
    return { id, selfLink: `https://www.googleapis.com/compute/v1/${id}` };
  },
};
