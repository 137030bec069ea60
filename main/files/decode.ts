import { refuse } from '#shared/refusal.ts'

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return 'utf-8'
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with every kind of line ending made one. */
export function decodeText(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 16)).toString('latin1')
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    refuse('It is an old Excel or Word file, or has a password. Save it as .xlsx, CSV or plain text, with no password.')
  if (start.startsWith('{\\rtf')) refuse('It is rich text. Save it as plain text, or copy the list and paste it.')
  if (start.startsWith('%PDF'))
    refuse('A PDF is only for printing. Export the armies as a .muster file, and import that.')
  const encoding = encodingOf(bytes)
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    if (encoding !== 'utf-8' || start.startsWith('\xef\xbb\xbf')) refuse('Its text is damaged or cut short.')
    // Without `stream`, some Node versions decode Latin-1 instead, and lose curly quotes and the euro sign.
    text = new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
  // oxlint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl-Z
  const body = text.replace(/^\uFEFF+/, '').replace(/\x1a$/, '')
  // oxlint-disable-next-line no-control-regex -- these are what tell a binary file from text
  if (/[\x00-\x08\x0e-\x1f]/.test(body))
    refuse('It is not a text file. Muster Roll reads .muster, CSV, Excel and text files.')
  return body.replace(/\r+\n?|\v/g, (ending) => (ending.endsWith('\n') ? '\n' : '\n'.repeat(ending.length)))
}
