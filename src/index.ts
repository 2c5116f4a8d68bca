// The library. Importing it starts nothing, and loads neither Pulumi's SDK nor a provider's.

// Checking and asserting
export { assertClean, assertFinding, assertNotBlocked, type ExpectedFinding } from "./library/assertions";
export { checkFile, checkResource, checkResources } from "./library/check";
export type { CheckOptions, CheckResult, TestResource } from "./library/check";
export { fixtureTests, type FixtureTest } from "./library/fixtures";
export { watchMocks, type OwnMocks, type WatchedMocks } from "./library/mocks";
export { ref, secret, unknown } from "./library/values";
export type { ExemptedFinding, Finding, FindingLevel } from "./core/finding";

// Config
export { configSchema } from "./config/schema";
export { buildConfig, type BuildConfigOptions } from "./library/config";
export type { ListedExemption } from "./config/exemptions";
export type { Preset } from "./config/presets";
export type { EnforcementLevel, PolicyConfig, PolicySettings } from "./core/config";
export type { Exemption } from "./core/exemptions";

// Rules and packs
export { catalogue } from "../policies";
export { startPack } from "./library/rules";
export { defineResource, defineRule, defineStackRule, respell } from "./core";
export { format, maxItems, maxLength, oneOf, range } from "./core";
export { atLeastOne, atMostOne, exactlyOne, required } from "./core";
export { each, has, ignoredUnless, is, onlyWhen, requiredWhen, when, within } from "./core";
export type { Check, Field, Fix, Report, ResourceKind, Rule, Stack, StackCheck, StackNode } from "./core";
