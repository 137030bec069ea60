import { Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuCommand } from '#shared/api.ts'

export type MenuActions = {
  send(command: MenuCommand): void
  /** 0 goes back to the actual size. */
  zoom(steps: number): void
  backUp(): void
  restore(): void
  undoRestore(): void
}

const separator = { type: 'separator' } as const

export function setMenu(actions: MenuActions): void {
  const mac = process.platform === 'darwin'
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator,
    click: () => actions.send(command),
  })
  // The page handles these keys itself, so that inside a text field they undo typing.
  const shownOnly = { registerAccelerator: false }

  const file: MenuItemConstructorOptions[] = [
    item('Roll Armies…', 'roll', 'CmdOrCtrl+N'),
    item('Import…', 'import', 'CmdOrCtrl+O'),
    item('Export…', 'export', 'CmdOrCtrl+E'),
    item('Print…', 'print', 'CmdOrCtrl+P'),
    separator,
    { id: 'back-up', label: 'Back Up…', click: actions.backUp },
    { id: 'restore', label: 'Restore…', click: actions.restore },
    { id: 'undo-restore', label: 'Undo Last Restore', click: actions.undoRestore },
    separator,
    { role: mac ? 'close' : 'quit' },
  ]
  const edit: MenuItemConstructorOptions[] = [
    { ...item('Undo', 'undo', 'CmdOrCtrl+Z'), ...shownOnly },
    { ...item('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'), ...shownOnly },
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const view: MenuItemConstructorOptions[] = [
    item('Home', 'home', 'CmdOrCtrl+1'),
    item('Boxes of Figures', 'boxes', 'CmdOrCtrl+2'),
    item('Rules', 'rules', 'CmdOrCtrl+3'),
    item('League and Players', 'league', 'CmdOrCtrl+4'),
    separator,
    { id: 'zoom-in', label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: () => actions.zoom(1) },
    { id: 'zoom-out', label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: () => actions.zoom(-1) },
    { id: 'zoom-reset', label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => actions.zoom(0) },
    { role: 'togglefullscreen' },
  ]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...(mac ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', submenu: [item('How to Play', 'how-to-play', 'F1'), item('About Muster Roll', 'about')] },
    ]),
  )
}
