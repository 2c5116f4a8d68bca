import { Field, type Scalar } from "./field";
import type { ResourceKind } from "./kind";
import type { ResourceIdentity } from "./resource";

/** The root field of a resource, which knows whose properties it holds and supplies the kind's defaults. */
export class Subject<T = unknown> extends Field<T> {
  constructor(
    properties: unknown,
    readonly identity: ResourceIdentity,
    readonly kind: ResourceKind,
  ) {
    super(properties);
  }

  protected override child(key: string): Field {
    const field = super.child(key);
    const fallback = this.kind.defaults?.[key];
    return fallback === undefined ? field : field.or(fallback as Scalar);
  }
}
