import type { Reading } from '../files/bundle.ts'

/** A file that has been read, or refused, and is waiting for the player to see it. */
export type Arrival = { readonly id: string; readonly file: string } & (
  { readonly reading: Reading } | { readonly error: string }
)

/** Oldest first. Nothing in it has touched the store. */
export type Inbox = Arrival[]
