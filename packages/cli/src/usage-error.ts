/** The command line is wrong. Nothing has been done. */
export class UsageError extends Error {}
