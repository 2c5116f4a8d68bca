/** Resources in the shape of `pulumi stack export`. */
export function exportOf(resources) {
  const states = resources.map(({ urn, type, inputs, outputs, dependencies }) => {
    return { urn, type, custom: true, id: outputs.id, inputs, outputs, propertyDependencies: dependencies };
  });
  return { version: 3, deployment: { resources: states } };
}
