import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage grow to several times the live data, which an old laptop has no memory for. */
export const collectGarbageSooner = () => setFlagsFromString('--heap-growing-percent=50');
