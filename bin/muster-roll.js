#!/usr/bin/env node
import launcher from '../out/main/launcher.cjs'

process.exitCode = await launcher.launch(process.argv.slice(2))
