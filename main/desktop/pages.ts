import { existsSync, readFileSync } from 'node:fs'
import { extname, join, posix } from 'node:path'
import { protocol } from 'electron'

const scheme = 'app'
export const origin = `${scheme}://muster-roll`

const folder = join(import.meta.dirname, '../renderer')

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  // The hash is of the one rule that React Aria adds, which sets touch-action on its controls.
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const types: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true, codeCache: true } }])
}

function respond({ url }: Request): Response {
  const path = posix.normalize(new URL(url).pathname)
  const type = types[extname(path)]
  const file = join(folder, path)
  if (!type || !url.startsWith(`${origin}/`) || !/^[\w./-]+$/.test(path) || !existsSync(file))
    return new Response(null, { status: 404 })
  return new Response(readFileSync(file), {
    headers: { 'content-type': type, 'content-security-policy': policy, 'x-content-type-options': 'nosniff' },
  })
}

/** Serves the built renderer, and nothing else, in place of file://. */
export function servePages(): void {
  protocol.handle(scheme, respond)
}
