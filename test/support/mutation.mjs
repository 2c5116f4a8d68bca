function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])]);
}

/** Every input of a stack, at any depth. */
export function placesIn(resources) {
  return resources.flatMap(({ inputs }, index) => pathsIn(inputs).map((path) => ({ index, path })));
}

function replaced(container, [key, ...rest], replace) {
  const value = rest.length > 0 ? replaced(container?.[key], rest, replace) : replace(container?.[key]);
  return Array.isArray(container) ? Object.assign([...container], { [key]: value }) : { ...container, [key]: value };
}

/** A copy of a stack with one input, and the output that echoes it, replaced by a value or by a function of the old one. */
export function replaceAt(resources, { index, path }, replacement) {
  const replace = typeof replacement === "function" ? replacement : () => replacement;
  const { inputs, outputs, ...rest } = resources[index];
  return resources.with(index, {
    ...rest,
    inputs: replaced(inputs, path, replace),
    outputs: replaced(outputs, path, replace),
  });
}
