/** A reason why the benchmark cannot run, for the person who ran it to put right. */
export class SetupError extends Error {}
