// Sources of values near an edge, on either side of it. Each is a function of the random choices.

export const oneOf =
  (...values) =>
  ({ pick }) =>
    pick(values);

export const either =
  (...sources) =>
  (random) =>
    random.pick(sources)(random);

export const listOf = (source) => (random) => [source(random)];

export const between = (low, high) => oneOf(low - 1, low, low + 1, high - 1, high, high + 1);

/** A member of an enum, or a near miss. */
export const choice =
  (...values) =>
  ({ pick, typo }) => {
    const value = pick(values);
    return pick([value, value, value.toLowerCase(), typo(value), ""]);
  };

/** A sample as it is, or with a typo. */
export const text =
  (...samples) =>
  ({ pick, chance, typo }) =>
    chance(40) ? pick(samples) : typo(pick(samples));

/** Text at a length limit or just past it, in characters of one, two or four bytes. */
export const upTo =
  (limit, letters = ["a", "é", "😀"], prefix = "") =>
  ({ pick }) =>
    prefix + pick(letters).repeat(limit - prefix.length + pick([0, 1]));

export const address = either(
  text("192.0.2.44", "0.0.0.0", "255.255.255.255", "2001:db8::44", "::", "::1", "::ffff:192.0.2.1", "1:2:3:4:5:6:7:8"),
  oneOf("192.0.2.256", "192.0.02.1", "192.0.2", "3221225985", "0xc0.0.2.1", "192.0.2.1/32", "192.0.2.1:80"),
  oneOf("[2001:db8::1]", "2001:DB8::A", "fe80::1%eth0", "1::2::3", "1:2:3:4:5:6:7::", "::1.2.3.04", "web.example.com"),
);

export const cidr = either(
  text("10.0.0.0/8", "0.0.0.0/0", "10.1.2.3/24", "10.1.2.3", "10.0.0.0/255.0.0.0", "2001:db8::/32", "::/0"),
  oneOf("10.0.0.0/32", "10.0.0.0/33", "10.0.0.0/08", "010.0.0.0/8", "10.0.0.0/0.0.0.255", "10.0.0.0/255.0.255.0"),
  oneOf("10/8", "10.0.0.0/", "2001:db8::1", "2001:db8::/128", "2001:db8::/129", "fe80::%eth0/64", "::/ffff::", "any"),
);

export const url = either(
  text("https://example.com", "http://example.com:8080/a/b?c=d#e", "https://user@192.0.2.1/", "http://[2001:db8::1]/"),
  oneOf("example.com", "/moved", "//example.com", "ftp://example.com", "HTTPS://example.com", "https://", "https:/a"),
  oneOf(
    "https://bücher.example/ü",
    "https://a_b.example",
    "http://example.com:99999",
    "http://999.0.2.1",
    "http://:80",
  ),
  oneOf("https://example.com/a[0]", "https://example.com/?a[0]", "https://example.com/%zz", "https://example.com/{id}"),
);

export const urlPath = either(
  text("/", "/health/live", "/status?full=1#top", "/a%20b"),
  oneOf(
    "health",
    "//",
    "//host/path",
    "///path",
    "/a//b",
    "/a[0]",
    "/?a[0]",
    "/ü",
    "/{id}",
    "http://example.com/",
    "?a",
  ),
);

export const statusCodes = either(
  text("200", "200,202", "200, 202 ,204", "200-204"),
  oneOf("2xx", "20", "2000", "200-204,301", "204-200", "000", "999", "200 - 204", "200,", "200\n", "200,\n204"),
);

const label = (length) => "a".repeat(length);
const longName = (length) => `${label(63)}.`.repeat(3) + label(length - 192);

export const domainName = either(
  text("example.com", "a-b.Example.com.", "_srv.example.com", "localhost", "192.0.2.1"),
  oneOf(label(63), label(64), longName(253), `${longName(253)}.`, longName(254), "*.example.com", "example.com:80"),
  oneOf("a_b.example.com", "__a.example.com", "_", "-a.example.com", "a-.example.com", "a..com", ".", "example.com\n"),
);

export const regularExpression = either(
  text("^/api/v[0-9]+/", "\\.(png|jpe?g)$", "(?i)beta", "a{2,3}"),
  oneOf("(?P<id>\\d+)", "(?<id>\\d+)", "*.example.com", "(a", "a)", "[a", "[]a]", "[)]", "a\\", "\\(a", "a**", "a b"),
  oneOf("[z-a]", "\\p{L}", "(?#(comment)a", "(?x) a # (", "(?<=a+)b", "a{3,2}", "a|*", "\\1", "[^]]"),
);
