/**
 * Sends this process SIGTERM when its parent has gone. npm passes a signal only to the shell
 * between us, and some shells then die without passing it on.
 */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
