// What a rule is written with.
export * from "./checks/condition";
export * from "./checks/presence";
export * from "./checks/scope";
export * from "./checks/value";
export { clashes } from "./clashes";
export type { Field, Scalar } from "./field";
export { defineResource, type ArgsOf, type Cloud, type ResourceKind } from "./kind";
export { contains, parseAddress, parseNetwork, isAddress, type Address, type Network } from "./network";
export { differ, type Reference, type StackNode } from "./node";
export type { At, Newer, Path } from "./path";
export { defineRule, defineStackRule } from "./rule";
export type { Check, Edit, Enforcer, Fix, Report, Rule, RuleLevel, StackCheck } from "./rule";
export { intendedValue, respell } from "./spelling";
export type { Stack } from "./stack";
export { UNKNOWN } from "./unknown";
export { groupBy, repeats } from "./values";
export { choices, listOf } from "./wording";
