// Scripts that run in the page ahead of its own, so that no test depends on the machine's speed.

/**
 * Defines `isBehind()`, which holds while the page has yet to take in an action. It hears of a new
 * address in a later task, and after a slow render Yew leaves its effects, which paint the board and
 * write the address, to a timer of no delay.
 */
export function watchBacklog() {
  let isAddressUnheard = false;
  window.navigation?.addEventListener("navigate", (event) => (isAddressUnheard ||= event.hashChange));
  addEventListener("hashchange", (event) => (isAddressUnheard &&= !event.isTrusted));

  const due = new Set();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (action, delay, ...rest) => {
    if (delay) return set(action, delay, ...rest);
    const timer = set(() => {
      due.delete(timer);
      action(...rest);
    });
    due.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    due.delete(timer);
    clear(timer);
  };
  window.isBehind = () => isAddressUnheard || due.size > 0;
}

/** Defines `holdJobs()`, which keeps all jobs from the solver until the function that it returns is called. */
export function allowHolding() {
  const post = Worker.prototype.postMessage;
  let held;
  Worker.prototype.postMessage = function (job) {
    if (held) held.push(() => post.call(this, job));
    else post.call(this, job);
  };
  window.holdJobs = () => {
    const waiting = (held = []);
    return () => {
      held = undefined;
      for (const send of waiting) send();
    };
  };
}

/** The page does not hear the end of the next job of the kind `window.prolonged`, until Cancel is pressed. `hasEnded()` tells of it. */
export function allowProlonging() {
  let isWithholding = false;
  let announceEnd;
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", (event) => {
        if (!(isWithholding && event.data.Done)) return;
        event.stopImmediatePropagation();
        announceEnd = () => this.dispatchEvent(new MessageEvent("message", { data: event.data }));
      });
    }

    postMessage(job) {
      if (window.prolonged in job) [isWithholding, window.prolonged] = [true, undefined];
      super.postMessage(job);
    }
  };
  window.hasEnded = () => Boolean(announceEnd);
  const release = (event) => {
    if (event.target.dataset?.testid !== "cancel") return;
    if (announceEnd) setTimeout(announceEnd);
    [isWithholding, announceEnd] = [false, undefined];
  };
  addEventListener("click", release, { capture: true });
}
