import { contextBridge, ipcRenderer } from 'electron'
import type { AppEvent } from '#shared/api.ts'
import { type Bridge, channel } from '#shared/bridge.ts'

const bridge: Bridge = {
  call: (method, input) => ipcRenderer.invoke(channel, method, input),
  listen: (listener) => void ipcRenderer.on(channel, (_, event: AppEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('musterRoll', bridge)
