#!/usr/bin/env node
import { cli } from "./index.js";

const { main } = await cli();
await main(import.meta.dirname);
