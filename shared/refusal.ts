/** A failure that the player caused or can mend. Its message is shown as it stands. */
export class Refusal extends Error {
  override name = 'Refusal'
}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
