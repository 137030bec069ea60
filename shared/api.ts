import * as z from 'zod'
import { armyEditSchema } from './army.ts'
import { commandSchema, orderSchema } from './battle.ts'
import { boxSchema, remedySchema } from './box.ts'
import { replySchema } from './dice.ts'
import { limits } from './limits.ts'
import { printJobSchema } from './print.ts'
import { idSchema, jsonSchema, nameSchema, type Paper, sideSchema, textSchema } from './schemas.ts'
import type { ArmyPage, ArmySummary, ArmyView, BoxView, Shortage, WizardView } from './views/army.ts'
import type {
  BattleSummary,
  BattleView,
  LogEntry,
  Matchup,
  Preview,
  Report,
  Targets,
  UnitPanel,
} from './views/battle.ts'
import type { ImportPreview } from './views/files.ts'
import type { PrintDocument, PrintProgress } from './views/print.ts'
import type { GameInfo, Period, Rulebook } from './views/rules.ts'

type Method<Input extends z.ZodType, Result> = { readonly input: Input; readonly result?: Result }

function gives<Result>(): <Shape extends z.ZodRawShape>(shape: Shape) => Method<z.ZodObject<Shape>, Result> {
  return (shape) => ({ input: z.strictObject(shape) as z.ZodObject<typeof shape> })
}

const id = idSchema
const ids = z.array(id).max(limits.armiesInFile)
const count = z.int().nonnegative()
/** A change names the revision that it was based on, so a stale or doubled one is refused. */
const revised = { id, revision: count }
const rolling = { period: id, box: id.optional(), remedy: remedySchema.optional() }
const entrants = z
  .array(z.object({ army: id, side: sideSchema, player: textSchema }))
  .max(limits.armiesInBattle, `A battle can have at most ${limits.armiesInBattle} armies.`)

/** Everything that the renderer can ask of the main process. */
export const api = {
  'app.start': gives<{ games: GameInfo[]; version: string; paper: Paper }>()({}),
  'app.stayAwake': gives<null>()({ on: z.boolean() }),
  'app.undoRestore': gives<null>()({}),

  'armies.list': gives<ArmyPage>()({
    search: z.string().max(200),
    deleted: z.boolean(),
    limit: count.max(limits.armiesInFile),
    rules: id.optional(),
  }),
  'armies.summaries': gives<ArmySummary[]>()({ ids }),
  'armies.get': gives<ArmyView>()({ id }),
  'armies.create': gives<string>()({ period: id }),
  'armies.edit': gives<ArmyView>()({ ...revised, edit: armyEditSchema }),
  'armies.step': gives<ArmyView>()({ ...revised, way: z.enum(['undo', 'redo']) }),
  'armies.duplicate': gives<string>()({ id }),
  'armies.setDeleted': gives<null>()({ ids, deleted: z.boolean() }),
  'armies.label': gives<null>()({ ids, label: textSchema }),
  'armies.roll': gives<{ ids: string[] } | { shortage: Shortage }>()({
    ...rolling,
    count: z.int().min(1).max(limits.armiesInPdf),
    seed: textSchema
      .pipe(z.string().max(limits.seedLength, `A seed can have at most ${limits.seedLength} letters.`))
      .optional(),
    mirrored: z.boolean().optional(),
    label: textSchema.optional(),
    opponent: id.optional(),
  }),

  'wizard.start': gives<{ shortage: Shortage | null }>()({ ...rolling, opponent: id.optional() }),
  'wizard.unfinished': gives<Period | null>()({}),
  'wizard.get': gives<WizardView>()({}),
  'wizard.answer': gives<WizardView>()({ revision: count, reply: replySchema }),
  'wizard.back': gives<WizardView>()({ revision: count }),
  'wizard.finish': gives<WizardView>()({ revision: count }),

  'boxes.list': gives<BoxView[]>()({}),
  'boxes.create': gives<string>()({ period: id }),
  'boxes.edit': gives<null>()({ id, name: nameSchema.optional(), figures: boxSchema.shape.figures.optional() }),
  'boxes.setDeleted': gives<null>()({ id, deleted: z.boolean() }),
  'boxes.putBack': gives<null>()({ id, army: id.optional() }),

  'battles.list': gives<{ battles: BattleSummary[]; more: boolean }>()({ deleted: z.boolean(), limit: count }),
  'battles.compare': gives<Matchup>()({ entrants }),
  'battles.start': gives<string>()({ entrants }),
  'battles.rematch': gives<string>()({ id }),
  'battles.setDeleted': gives<null>()({ id, deleted: z.boolean() }),
  'battle.get': gives<BattleView>()({ id }),
  'battle.unit': gives<UnitPanel>()({ id, unit: count }),
  'battle.targets': gives<Targets>()({ id, order: orderSchema }),
  'battle.preview': gives<Preview>()({ id, order: orderSchema }),
  'battle.log': gives<{ entries: LogEntry[]; more: boolean }>()({ id, limit: count }),
  'battle.report': gives<Report>()({ id }),
  'battle.command': gives<BattleView>()({ ...revised, command: commandSchema }),
  'battle.step': gives<BattleView>()({ ...revised, way: z.enum(['undo', 'redo']) }),
  'battle.act': gives<BattleView>()({ ...revised, order: orderSchema, dice: z.enum(['app', 'real']) }),
  'battle.answer': gives<BattleView>()({ ...revised, reply: replySchema }),
  'battle.modify': gives<BattleView>()({ ...revised, modifier: z.int().min(-limits.modifier).max(limits.modifier) }),
  'battle.resume': gives<BattleView>()({ ...revised, how: z.enum(['roll-the-rest', 'back', 'cancel']) }),

  'rules.get': gives<Rulebook>()({ period: id, battle: id.optional() }),
  'rules.set': gives<null>()({ rules: id, field: id, value: jsonSchema }),
  'rules.reset': gives<null>()({ rules: id, ruling: id.optional() }),

  'print.preview': gives<PrintDocument>()({ job: printJobSchema }),
  'print.pdf': gives<{ saved: string | null }>()({ job: printJobSchema }),
  'print.paper': gives<{ printed: boolean }>()({ job: printJobSchema }),
  'print.cancel': gives<null>()({}),

  'export.armies': gives<{ saved: string | null }>()({ ids, format: z.enum(['muster', 'csv', 'txt']) }),
  'export.clipboard': gives<null>()({ ids }),
  'export.other': gives<{ saved: string | null }>()({
    what: z.enum(['battle', 'collections', 'house-rules']),
    id: id.optional(),
  }),
  'import.choose': gives<null>()({}),
  'import.dropped': gives<null>()({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
  'import.waiting': gives<ImportPreview | null>()({}),
  'import.settle': gives<null>()({ id, accept: z.boolean() }),
}

export type MethodName = keyof typeof api
export type Input<M extends MethodName> = z.input<(typeof api)[M]['input']>
export type Checked<M extends MethodName> = z.output<(typeof api)[M]['input']>
export type Result<M extends MethodName> = (typeof api)[M] extends Method<z.ZodType, infer R> ? R : never

/** An error thrown across IPC loses everything but its message, so failures travel as values. */
export type Outcome<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly message: string }

export type MenuCommand =
  'undo' | 'redo' | 'home' | 'roll' | 'boxes' | 'rules' | 'how-to-play' | 'about' | 'print' | 'export' | 'import'

/** What the main process tells the renderer unasked. */
export type AppEvent =
  | { readonly kind: 'menu'; readonly command: MenuCommand }
  | { readonly kind: 'import-waiting' }
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'restored'; readonly text: string; readonly undoable: boolean }
  | { readonly kind: 'print-progress'; readonly progress: PrintProgress }
