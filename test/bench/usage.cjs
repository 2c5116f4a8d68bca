// Preloaded into a measured process, to write down its processor time and peak memory as it ends. Linux only.
const { readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");

process.on("SIGTERM", () => process.exit());
process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  // Unlike maxRSS, this does not start from the size of the parent process.
  const peakKb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
  writeFileSync(process.env.USAGE_FILE, JSON.stringify({ time: (user + system) / 1000, memory: peakKb / 1024 }));
});
