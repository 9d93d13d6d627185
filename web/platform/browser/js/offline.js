// The page's side of the service worker: keeps the offline copy whole and up to date.

/** @param {string} address @param {boolean} checksForUpdate */
async function tend(address, checksForUpdate) {
  // Registering again also makes up for a first try that the network spoiled.
  const registration = await navigator.serviceWorker.register(address);
  registration.active?.postMessage('refill');
  if (checksForUpdate) await registration.update();
}

/** Where there are no service workers, the game merely isn't there offline. @param {string} address */
export function keepOfflineCopy(address) {
  tend(address, false).catch(() => {});
  // A browser looks for updates when a page loads, and an installed app may stay open for weeks.
  const onReturn = () => {
    if (!document.hidden && navigator.onLine) tend(address, true).catch(() => {});
  };
  document.addEventListener('visibilitychange', onReturn);
  addEventListener('online', onReturn);
}
