import type { AppEvent } from './api.ts'

export const channel = 'muster-roll'

/** All that the preload script gives the renderer. */
export type Bridge = {
  /** Gives an `Outcome` as JSON text, which crosses the context bridge much faster than a tree of objects. */
  call(method: string, input: unknown): Promise<string>
  listen(listener: (event: AppEvent) => void): void
}
