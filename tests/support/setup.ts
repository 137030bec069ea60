import fc from 'fast-check'
import { afterAll } from 'vitest'
import { removeScratchFolders } from './folders.ts'

fc.configureGlobal({ seed: 1815 })
afterAll(removeScratchFolders)
