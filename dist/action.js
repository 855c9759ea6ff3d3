import { action } from "./index.js";

const { main } = await action();
await main(import.meta.dirname);
