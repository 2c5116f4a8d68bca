// `pulumi policy publish` leaves the pack that it started running. This ends it once the CLI has gone.
const cli = process.ppid;
setInterval(() => process.ppid !== cli && process.exit(), 500).unref();
