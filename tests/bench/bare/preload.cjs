const { contextBridge, ipcRenderer } = require('electron')

contextBridge.exposeInMainWorld('saveClick', () => ipcRenderer.invoke('click'))
