import type * as z from 'zod/mini'
import { type Signal, signal } from './signal.ts'

/** A signal that outlasts a restart, for how this device shows things. It is no part of the library or its backups. */
export function kept<T>(name: string, schema: z.ZodMiniType<T>, initial: T): Signal<T> {
  function stored(): T {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(name) ?? ''))
    } catch {
      return initial
    }
  }
  const value = signal(stored())
  value.subscribe(() => localStorage.setItem(name, JSON.stringify(value.get())))
  return value
}
