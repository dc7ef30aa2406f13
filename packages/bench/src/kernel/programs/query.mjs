// One query in a fresh process, timed from before the import.
const [store, filter] = process.argv.slice(2);
const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
const { openEventLog } = await import("@efi/kernel/events");
const events = await openEventLog(store).read(JSON.parse(filter));
const { user, system } = process.cpuUsage(cpuBefore);
console.log(
  JSON.stringify({
    found: events.length,
    ms: Math.round(performance.now() - began),
    cpuMs: Math.round((user + system) / 1000),
    rssMb: Math.round(process.memoryUsage.rss() / 2 ** 20),
  }),
);
