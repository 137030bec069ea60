import type { Part } from '#shared/print.ts'
import { signal } from './signal.ts'
import { toast } from './toast.ts'

export type Route =
  | { readonly screen: 'home' }
  | { readonly screen: 'wizard' }
  | { readonly screen: 'boxes' }
  | { readonly screen: 'army'; readonly id: string }
  | { readonly screen: 'battle'; readonly id: string }
  | { readonly screen: 'report'; readonly id: string }
  | { readonly screen: 'setup'; readonly armies: readonly string[] }
  | { readonly screen: 'rules'; readonly period?: string; readonly battle?: string; readonly lessons?: boolean }
  | {
      readonly screen: 'print'
      readonly armies?: readonly string[]
      readonly battle?: string
      readonly period?: string
      readonly parts: readonly Part[]
    }

export type RouteTo<S extends Route['screen']> = Extract<Route, { screen: S }>

const home: Route = { screen: 'home' }

// The route lives in the address, so a reload after a crash comes back to the same screen.
function fromAddress(): Route {
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1))) as Route
  } catch {
    return home
  }
}

export const route = signal(fromAddress())
addEventListener('popstate', () => route.set(fromAddress()))

export function go(to: Route, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', `#${encodeURIComponent(JSON.stringify(to))}`)
  if (!toast.get()?.undo) toast.set(null)
  route.set(to)
}

export function goHome(): void {
  go(home)
}

export function goBack(): void {
  if (history.length > 1) history.back()
  else goHome()
}
