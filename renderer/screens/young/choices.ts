import * as z from 'zod/mini'
import { kept } from '../../app/kept.ts'

export const youngView = kept('young view', z.boolean(), false)
export const readingAloud = kept('read aloud', z.boolean(), false)
