import { useSyncExternalStore } from 'react'

export type Signal<T> = { get(): T; set(value: T): void; subscribe(listener: () => void): () => void }

/** A value that lives outside React, so that menus and keys can set it as well as components. */
export function signal<T>(initial: T): Signal<T> {
  let value = initial
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    set(next) {
      value = next
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export function useSignal<T>({ subscribe, get }: Signal<T>): T {
  return useSyncExternalStore(subscribe, get)
}
