import { extname, join, posix } from 'node:path'
import { protocol, type ProtocolResponse } from 'electron'

const scheme = 'app'
export const origin = `${scheme}://muster-roll`

const folder = join(import.meta.dirname, '../renderer')

/** Chromium's ERR_FILE_NOT_FOUND. */
const notFound = -6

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

function respond(address: string): ProtocolResponse {
  const path = posix.normalize(new URL(address).pathname)
  const mimeType = types[extname(path)]
  if (!mimeType || !address.startsWith(`${origin}/`) || !/^[\w./-]+$/.test(path)) return { error: notFound }
  return {
    path: join(folder, path),
    headers: { 'content-type': mimeType, 'content-security-policy': policy, 'x-content-type-options': 'nosniff' },
  }
}

/** Serves the built renderer, and nothing else, in place of file://. */
export function servePages(): void {
  // Not `protocol.handle`, which loads Node's whole fetch library first and adds about a tenth to the launch.
  protocol.registerFileProtocol(scheme, (request, answer) => answer(respond(request.url)))
}
