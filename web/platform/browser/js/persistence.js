// How long saves last. Safari clears them after seven days without a visit, and in a foreign frame when it quits.
import { isInForeignFrame } from './framing.js';

const isInstalled = () => matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

/** Firefox asks the player. The others decide by themselves, and no feature tells them apart. */
async function wouldPrompt() {
  if (!/\bFirefox\//.test(navigator.userAgent)) return false;
  return (await navigator.permissions.query({ name: 'persistent-storage' })).state !== 'granted';
}

/** @returns {import('./game.js').Host} */
export function persistence() {
  let isPersistent = false;
  let hasAsked = false;
  /** Plain HTTP has no navigator.storage, and a sandbox refuses it. @param {() => Promise<boolean>} question */
  const learn = (question) => void Promise.resolve().then(question).then((answer) => (isPersistent ||= answer), () => {});
  learn(() => navigator.storage.persisted());
  return {
    askToKeepStorage() {
      if (hasAsked || isInForeignFrame()) return;
      hasAsked = true;
      learn(async () => !(await wouldPrompt()) && navigator.storage.persist());
    },
    storageSafety() {
      if (isInForeignFrame()) return 'framed';
      return isPersistent || isInstalled() ? 'kept' : 'ordinary';
    },
  };
}
