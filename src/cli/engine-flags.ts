import { setFlagsFromString } from 'node:v8';

/** Node's own compiled code is valid only under its default flags, so what every scan needs is loaded first. */
const ALWAYS_NEEDED = ['child_process', 'crypto', 'os', 'tty', 'zlib'];

/** For a process of our own, before any code is compiled. The library leaves its host's flags alone. */
export function tuneEngine(): void {
  for (const name of ALWAYS_NEEDED) require(`node:${name}`);
  // With memory to spare, V8 lets garbage grow to four times what is live, which a flood of files turns into a gigabyte.
  setFlagsFromString('--heap-growing-percent=50');
  // The young generation starts small, and nearly all that an analysis makes dies young.
  setFlagsFromString('--semi-space-growth-factor=16');
  // The optimiser competes with the scan for a processor, and inlining as much as it likes costs more than it gains.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  // Optimising the Python parser takes 90 ms, and makes it only a twentieth faster.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // Most patterns run more than once, so compiling them for the interpreter first is wasted.
  setFlagsFromString('--no-regexp-tier-up');
  // Node 20 optimises so eagerly that its compiler takes as long as the scan. Later versions do not have these flags.
  if (process.versions.v8.startsWith('11.3.')) {
    setFlagsFromString('--interrupt-budget=400000');
    setFlagsFromString('--bytecode-size-allowance-per-tick=100');
  }
}
