import { isIP } from "node:net";
import { parse, type IPv4, type IPv6 } from "ipaddr.js";

export type Address = IPv4 | IPv6;

export interface Network {
  readonly address: Address;
  readonly prefix: number;
}

/** One IPv4 or IPv6 address in its usual form: no leading zeros, brackets, port, prefix or zone. */
export function isAddress(text: string): boolean {
  return !text.includes("%") && isIP(text) !== 0;
}

export function parseAddress(text: string): Address | undefined {
  return isAddress(text) ? parse(text) : undefined;
}

/** `address/prefix`. Host bits may be set. */
export function parseNetwork(text: string): Network | undefined {
  const [, host = "", bits] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  const address = parseAddress(host);
  const prefix = Number(bits);
  return address && prefix <= address.toByteArray().length * 8 ? { address, prefix } : undefined;
}

export function contains(network: Network, address: Address): boolean {
  return address.kind() === network.address.kind() && address.match(network.address, network.prefix);
}
