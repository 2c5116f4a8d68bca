/** Expands `pkg:Name` and `pkg:module:Name` as Pulumi does, where the result is one of `tokens`. */
export function tokenResolver(tokens: Iterable<string>): (type: string) => string {
  // Case cannot be guessed: the module of `gcp:compute:URLMap` is `compute/uRLMap`.
  const known = new Map([...tokens].map((token) => [token.toLowerCase(), token]));
  return (type) => {
    const parts = type.toLowerCase().split(":");
    if (parts.length === 2) parts.splice(1, 0, "index");
    const [provider, module, name] = parts;
    return known.get(parts.join(":")) ?? known.get(`${provider}:${module}/${name}:${name}`) ?? type;
  };
}
