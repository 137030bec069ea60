import { fstatSync, writeFileSync } from 'node:fs'

/** Waits until the text has really gone, since exiting sooner cuts a pipe short. */
export async function send(stream: NodeJS.WriteStream & { fd: number }, text: string): Promise<void> {
  // Node's stream for a redirected file does not notice a short write.
  if (fstatSync(stream.fd).isFile()) return writeFileSync(stream.fd, text)
  return new Promise((resolve, reject) => {
    // A reader that stops early, as `head` does, is no failure.
    stream.once('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? resolve() : reject(error)))
    stream.write(text, (error) => error ?? resolve())
  })
}

export async function sendNotices(notices: Iterable<string>): Promise<void> {
  for (const notice of notices) await send(process.stderr, `muster-roll: ${notice}\n`)
}
