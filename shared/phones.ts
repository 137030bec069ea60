export const phoneLimits = {
  /** How far back a phone can read the log. */
  steps: 200,
} as const
