import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { declarationsIn, type Declaration, type Documentation } from "./typings";

export const PROVIDER_SDKS: Readonly<Record<string, readonly string[]>> = {
  openstack: ["@pulumi/openstack"],
  scaleway: ["@lbrlabs/pulumi-scaleway", "@pulumiverse/scaleway"],
  linode: ["@pulumi/linode"],
  gcp: ["@pulumi/gcp"],
};

/** One resource as one SDK declares it. */
export interface SdkResource {
  readonly sdk: string;
  readonly version: string;
  readonly type: string;
  readonly deprecated: boolean;
  /** Every input, at any depth, by a path such as `members[].address`. */
  readonly inputs: ReadonlyMap<string, Documentation>;
  readonly outputs: ReadonlySet<string>;
}

/** The resources with these tokens in an installed SDK. It reads the SDK's files and runs none of them. */
export function readSdk(modules: string, sdk: string, types: readonly string[]): SdkResource[] {
  const root = join(modules, sdk);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  const blocks = declarationsIn(join(root, "types", "input.d.ts"));
  const inputsOf = ({ members }: Declaration, prefix: string): [string, Documentation][] =>
    members.flatMap((member) => {
      const path = prefix + member.name;
      const block = blocks.get(member.block ?? "")?.();
      return [[path, member], ...(block ? inputsOf(block, `${path}${member.isList ? "[]" : ""}.`) : [])];
    });

  return types.flatMap((type) => {
    const file = typingsOf(root, type);
    const className = type.slice(type.lastIndexOf(":") + 1);
    const declared = file === undefined ? undefined : declarationsIn(file);
    const resource = declared?.get(className)?.();
    const args = declared?.get(`${className}Args`)?.();
    if (!resource || !args) return [];
    const outputs = new Set(["id", ...resource.members.map(({ name }) => name)]);
    return { sdk, version, type, deprecated: resource.deprecated, inputs: new Map(inputsOf(args, "")), outputs };
  });
}

/** A file's name follows its token in all but case, and only the code holds the token itself. */
function typingsOf(root: string, type: string): string | undefined {
  const [, module = "", name = ""] = type.split(/[:/]/);
  const folder = join(root, module === "index" ? "" : module);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const code = files.find((file) => file.toLowerCase() === `${name.toLowerCase()}.js`);
  if (code === undefined || !readFileSync(join(folder, code), "utf8").includes(`'${type}'`)) return undefined;
  return join(folder, code.replace(/js$/, "d.ts"));
}
