import { at } from '#shared/lists.ts'

export type Pipe = { readonly to: number; room: number; back: Pipe }

const [source, sink] = [0, 1]

/**
 * A network to push as many units through as will go. Pipes can be added between pushes. What has left the source or
 * reached the sink by a pipe is never taken back, so the pipes that are added first are filled first.
 */
export class Network {
  readonly source = source
  readonly sink = sink
  readonly #pipes: Pipe[][] = [[], []]

  node(): number {
    return this.#pipes.push([]) - 1
  }

  pipe(from: number, to: number, room: number): Pipe {
    const pipe = { to, room } as Pipe
    pipe.back = { to: from, room: 0, back: pipe }
    at(this.#pipes, from).push(pipe)
    at(this.#pipes, to).push(pipe.back)
    return pipe
  }

  /** Marks the nodes that the source could still send a unit to. */
  push(): Uint8Array {
    for (;;) {
      const seen = new Uint8Array(this.#pipes.length)
      if (this.#along(source, Infinity, seen) === 0) return seen
    }
  }

  #along(from: number, most: number, seen: Uint8Array): number {
    if (from === sink) return most
    seen[from] = 1
    for (const pipe of at(this.#pipes, from)) {
      const sent = pipe.room > 0 && !seen[pipe.to] ? this.#along(pipe.to, Math.min(most, pipe.room), seen) : 0
      if (sent === 0) continue
      pipe.room -= sent
      pipe.back.room += sent
      return sent
    }
    return 0
  }
}

export function carried({ back }: Pipe): number {
  return back.room
}
