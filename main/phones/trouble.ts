import { messageOf } from '#shared/refusal.ts'
import type { SharingView } from '#shared/views/phones.ts'

type Trouble = NonNullable<SharingView['trouble']>

export const noNetwork: Trouble = {
  kind: 'network',
  text: 'This computer is not on a network. Join the Wi-Fi that the phones use, or turn on one phone’s hotspot and join that. No internet is needed.',
}

export const networkGone: Trouble = {
  kind: 'network',
  text: 'This computer has left the network that it was sharing on. Join it again, or share on another, and have the phones scan again.',
}

export const nobodyCame: Trouble = {
  kind: 'nobody',
  text: 'No phone has arrived yet. Check that the phones are on the same Wi-Fi as this computer, and that its firewall lets Muster Roll in. Guest Wi-Fi often keeps devices apart: if so, turn on one phone’s hotspot and have everyone join that.',
}

export function cannotListen(error: unknown, port: number): Trouble {
  const { code } = error as NodeJS.ErrnoException
  if (code === 'EADDRNOTAVAIL') return networkGone
  const why =
    code === 'EADDRINUSE'
      ? 'is in use by another program. Close that'
      : `cannot be used (${messageOf(error)}). Check the firewall`
  return {
    kind: 'port',
    text: `Port ${port} ${why} and try again, or use another port, and have the phones scan again.`,
  }
}
