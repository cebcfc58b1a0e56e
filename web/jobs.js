// Gives jobs their turns. src/app/platform/browser/jobs.rs is the other half, and says how.

// Asyncify's states.
const UNWINDING = 1;
const REWINDING = 2;

let wasm;
let unfinished = 0;
// The buffers of the suspended jobs, the oldest first.
const suspended = [];

// Unlike a timer, a message is not slowed down in a hidden tab.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  if (!wasm.begins_job()) wasm.asyncify_start_rewind(suspended.pop());
  wasm.run_job();
  if (wasm.asyncify_get_state() === UNWINDING) wasm.asyncify_stop_unwind();
  else unfinished--;
  if (unfinished) turns.port2.postMessage(null);
};

export function addJob(exports) {
  wasm = exports;
  if (!unfinished++) turns.port2.postMessage(null);
}

// Called twice for each pause: to leave the job, and when it has been rewound to here.
export function suspendJob(buffer, words) {
  if (wasm.asyncify_get_state() === REWINDING) return wasm.asyncify_stop_rewind();
  // The first two words say where the rest begins and ends.
  new Uint32Array(wasm.memory.buffer, buffer, 2).set([buffer + 8, buffer + 4 * words]);
  suspended.push(buffer);
  wasm.asyncify_start_unwind(buffer);
}
