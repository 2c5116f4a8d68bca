import type * as Pulumi from "@pulumi/pulumi";

type Runtime = typeof Pulumi.runtime;

/** Pulumi's SDK loads only when it is needed. */
export function loadRuntime(): Runtime {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require("@pulumi/pulumi") as typeof Pulumi).runtime;
}

/**
 * Waits for the registrations that are under way. `waitForRPCs` is the library's one internal of Pulumi's SDK. The
 * public `disconnect` waits too, but then drops the mocks, so that a test could declare nothing more.
 */
export async function waitForRegistrations(runtime: Runtime & { waitForRPCs?: () => Promise<void> }): Promise<void> {
  if (typeof runtime.waitForRPCs !== "function") {
    throw new Error(
      "watchMocks cannot wait for the program: this version of @pulumi/pulumi has no runtime.waitForRPCs. Upgrade pulumi-lbguard, or use an older @pulumi/pulumi.",
    );
  }
  await runtime.waitForRPCs();
}
