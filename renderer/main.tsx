import { QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import './styles/base.css'
import './styles/controls.css'
import { queries } from './app/api.ts'
import { App } from './app/App.tsx'
import { listenForCommands } from './app/commands.ts'
import { listenForFiles } from './app/files.ts'

listenForCommands()
listenForFiles()

createRoot(document.getElementById('root') ?? document.body).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
)
